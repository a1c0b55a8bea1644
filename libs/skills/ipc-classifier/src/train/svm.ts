import type { Random } from './random.js';
import type { Example } from './training-set.js';

/** Classes are fitted eight at a time, so that a feature's weights are one read from memory. */
export const BLOCK = 8;

const EPOCHS = 3;
const COST_OF_A_MISS = 0.8;
const COST_OF_A_FALSE_ALARM = 0.32;
/** The scheme and one-topic rows say more about what a text is than about what it is not. */
const COST_OF_A_NARROW_FALSE_ALARM = 0.16;
/** With the boundary here, a score of zero is nearly a clear "no", so most weights stay zero. */
const BOUNDARY = 0.9;
const SMALLEST_STEP = 0.002;
/** The squared length of every example, with its domain's feature. */
const SQUARED_LENGTH = 1.09;

/**
 * Fits one-against-the-rest linear SVMs with squared hinge loss, by dual coordinate descent, for
 * the `BLOCK` columns from `first`. `weights` has `BLOCK` places for each feature, and starts at zero.
 */
export function fitSvmBlock(
  examples: readonly Example[],
  level: 'subclasses' | 'mainGroups',
  { first, count }: { first: number; count: number },
  weights: Float32Array,
  random: Random,
): void {
  const duals = new Float32Array(examples.length * BLOCK);
  const scores = new Float64Array(BLOCK);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const at of visitingOrder(examples.length, random)) {
      const example = examples[at] as Example;
      const right = example[level];
      const alarmCost = example.isBroad ? COST_OF_A_FALSE_ALARM : COST_OF_A_NARROW_FALSE_ALARM;
      let rightLanes = 0;
      for (const column of right)
        if (column >= first && column < first + count) rightLanes |= 1 << (column - first);
      scoreBlock(example, weights, scores);
      for (let lane = 0; lane < count; lane++) {
        const sign = rightLanes & (1 << lane) ? 1 : -1;
        const dual = duals[at * BLOCK + lane] ?? 0;
        const shortfall = 1 - sign * ((scores[lane] ?? 0) - BOUNDARY);
        if (dual === 0 && shortfall <= 0) continue;
        const cost = sign > 0 ? COST_OF_A_MISS * right.length ** -0.3 : alarmCost;
        const softness = 0.5 / (cost * example.weight);
        const step = Math.max(-dual, (shortfall - softness * dual) / (SQUARED_LENGTH + softness));
        if (Math.abs(step) < SMALLEST_STEP) continue;
        duals[at * BLOCK + lane] = dual + step;
        addToLane(example, sign * step, weights, lane);
      }
    }
  }
}

/** The examples are already shuffled, and runs of neighbours are far quicker to read than single ones. */
function visitingOrder(count: number, random: Random): Int32Array {
  const run = Math.ceil(count / 2_000);
  const order = new Int32Array(count);
  let filled = 0;
  for (const start of random.order(Math.ceil(count / run)))
    for (let at = start * run; at < Math.min(count, (start + 1) * run); at++) order[filled++] = at;
  return order;
}

export function addToLane(
  { ids, values }: Example,
  factor: number,
  block: Float32Array,
  lane: number,
): void {
  for (let at = 0; at < ids.length; at++) {
    const place = (ids[at] ?? 0) * BLOCK + lane;
    block[place] = (block[place] ?? 0) + factor * (values[at] ?? 0);
  }
}

/** Multiplies a sparse vector by `BLOCK` columns. Written out, so that the sums stay in registers. */
export function scoreBlock(
  { ids, values }: Pick<Example, 'ids' | 'values'>,
  block: Float32Array,
  scores: Float64Array,
): void {
  let a = 0,
    b = 0,
    c = 0,
    d = 0,
    e = 0,
    f = 0,
    g = 0,
    h = 0;
  for (let at = 0; at < ids.length; at++) {
    const row = (ids[at] ?? 0) * BLOCK;
    const value = values[at] ?? 0;
    a += value * (block[row] ?? 0);
    b += value * (block[row + 1] ?? 0);
    c += value * (block[row + 2] ?? 0);
    d += value * (block[row + 3] ?? 0);
    e += value * (block[row + 4] ?? 0);
    f += value * (block[row + 5] ?? 0);
    g += value * (block[row + 6] ?? 0);
    h += value * (block[row + 7] ?? 0);
  }
  scores[0] = a;
  scores[1] = b;
  scores[2] = c;
  scores[3] = d;
  scores[4] = e;
  scores[5] = f;
  scores[6] = g;
  scores[7] = h;
}
