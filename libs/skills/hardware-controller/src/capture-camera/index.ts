import { defineSkill } from '@agent-skills/contracts';
import { errors } from '../errors.js';
import { executeCaptureCamera } from './execution.js';
import { CaptureCameraInput } from './input.js';
import { CaptureCameraOutput } from './output.js';

export function captureCameraSkill() {
  return defineSkill({
    id: 'hardware.captureCamera',
    description: 'Count the words in a text.',
    category: 'hardware',
    input: CaptureCameraInput,
    output: CaptureCameraOutput,
    errors,
    effect: 'read',
    examples: [{ input: { text: 'one two three' }, output: { words: 3 } }],
    execute: executeCaptureCamera,
  });
}
