import { setImmediate as nextTurn } from 'node:timers/promises';

const ITEMS_IN_A_TURN = 1_000;

/** Hands out a long list in slices, between which the event loop serves other calls. */
export async function* inTurns<Item>(items: readonly Item[]): AsyncGenerator<Item[]> {
  for (let at = 0; at < items.length; at += ITEMS_IN_A_TURN)
    yield await nextTurn(items.slice(at, at + ITEMS_IN_A_TURN));
}
