import { compareFrames } from './camera.js';
import { compareReads } from './modbus.js';

/** `npm run bench -- hardware [modbus|camera]` */
export async function run(part?: string): Promise<void> {
  if (part !== 'camera') await compareReads();
  if (part !== 'modbus') await compareFrames();
}
