import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 8;

/** Maps on this thread, and lets the event loop turn whenever that has taken a while. */
export async function mapInSlices<Item, Result>(
  items: readonly Item[],
  map: (item: Item, index: number) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  let sliceStart = performance.now();
  for (const item of items) {
    results.push(map(item, results.length));
    if (performance.now() - sliceStart < SLICE_MS) continue;
    await setImmediate();
    sliceStart = performance.now();
  }
  return results;
}
