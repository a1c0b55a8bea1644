import { defineSkill } from '@agent-skills/contracts';
import type { Devices } from '../devices/devices.js';
import { onDevice } from '../devices/operation.js';
import { resetErrors } from '../errors.js';
import type { CoolDowns } from './cool-downs.js';
import { executeReset, previewReset } from './execution.js';
import { TriggerResetInput } from './input.js';
import { TriggerResetOutput, TriggerResetPreview } from './output.js';

export function triggerResetSkill(devices: Devices, coolDowns: CoolDowns) {
  return defineSkill({
    id: 'hardware.triggerReset',
    description:
      "Run a stuck device's declared reset once, and wait until it is back. This interrupts its work.",
    ...onDevice(devices),
    input: TriggerResetInput,
    output: TriggerResetOutput,
    errors: resetErrors,
    effect: 'destructive',
    explicitCommit: true,
    // Above the two minutes that a device gets to come back.
    timeoutMs: 150_000,
    examples: [
      {
        input: { device: 'oven' },
        output: { action: 'pulse coil 5', cooldownMs: 60_000, backAfterMs: 4_200, confirmed: true },
      },
    ],
    preview: {
      output: TriggerResetPreview,
      execute: ({ device }, { signal }) =>
        previewReset(devices.controller(device), coolDowns, signal),
    },
    execute: ({ device }, context) => executeReset(devices.controller(device), coolDowns, context),
  });
}
