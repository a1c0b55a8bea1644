import { compareFrames } from './camera.js';
import { compareReads } from './modbus.js';

export async function run(): Promise<void> {
  await compareReads();
  await compareFrames();
}
