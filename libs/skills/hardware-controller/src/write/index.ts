import { defineSkill } from '@agent-skills/contracts';
import type { Devices } from '../devices/devices.js';
import { onDevice } from '../devices/operation.js';
import { writeErrors } from '../errors.js';
import { executeWrite, previewWrite } from './execution.js';
import { WriteInput } from './input.js';
import { WriteOutput, WritePreview } from './output.js';

export function writeSkill(devices: Devices) {
  return defineSkill({
    id: 'hardware.write',
    description:
      'Change set points or outputs. This moves real machines. All limits and interlocks are checked first, and each value is read back.',
    ...onDevice(devices),
    input: WriteInput,
    output: WriteOutput,
    errors: writeErrors,
    effect: 'write',
    explicitCommit: true,
    examples: [
      {
        input: { device: 'oven', values: { setpoint: 180 } },
        output: { values: { setpoint: { old: 175, new: 180, unit: '°C', verified: true } } },
      },
    ],
    preview: {
      output: WritePreview,
      execute: ({ device, values }, { signal }) =>
        previewWrite(devices.controller(device), values, signal),
    },
    execute: ({ device, values }, context) =>
      executeWrite(devices.controller(device), values, context),
  });
}
