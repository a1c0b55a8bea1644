import { z } from 'zod';

export const CaptureCameraOutput = z.object({ words: z.int().nonnegative() });
export type CaptureCameraOutput = z.output<typeof CaptureCameraOutput>;
