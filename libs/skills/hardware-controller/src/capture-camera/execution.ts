import type { CaptureCameraInput } from './input.js';
import type { CaptureCameraOutput } from './output.js';

export function executeCaptureCamera({ text }: CaptureCameraInput): CaptureCameraOutput {
  return { words: text.match(/\S+/g)?.length ?? 0 };
}
