import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { hardwareController } from '../src/index.js';

export const once = { retry: { attempts: 1 } };

const cleanUps = [];
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

export function afterTest(cleanUp) {
  cleanUps.push(cleanUp);
}

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'agent-skills-hardware-'));
  afterTest(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A set that closes after the test. Its one device, `it`, has short forms of the calls. */
export function open(device, { baseDir = scratch(), others = {}, ...config } = {}) {
  const devices = { it: device, ...others };
  const set = hardwareController({ devices, stateDir: 'state', ...config }, { baseDir });
  afterTest(() => set.close());
  const read = (points?, options?) => set.read.execute({ device: 'it', points }, options);
  return {
    set,
    read,
    values: async (...points) => valuesOf(await read(points.length > 0 ? points : undefined)),
    write: (values, options?) => set.write.execute({ device: 'it', values }, options),
    reset: (options?) => set.triggerReset.execute({ device: 'it' }, options),
    capture: (input?, options?) => set.captureCamera.execute({ device: 'it', ...input }, options),
  };
}

export function dataOf(result) {
  if (!result.success) throw new Error(JSON.stringify(result.error), { cause: result.error.cause });
  return result.data;
}

export function valuesOf(result) {
  const entries = Object.entries(dataOf(result).values);
  return Object.fromEntries(entries.map(([name, { value }]) => [name, value]));
}

export async function until(condition) {
  for (let waited = 0; !(await condition()); waited += 10) {
    if (waited > 30_000) throw new Error(`Still false: ${condition}`);
    await sleep(10);
  }
}
