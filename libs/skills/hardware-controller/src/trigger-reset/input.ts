import { z } from 'zod';
import { DeviceName } from '../devices/operation.js';

export const TriggerResetInput = z.object({ device: DeviceName });
export type TriggerResetInput = z.output<typeof TriggerResetInput>;
