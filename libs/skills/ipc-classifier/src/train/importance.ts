import { Kind, kindOf } from '../model/features.js';
import type { Example } from './training-set.js';

/** Kinds that a text has many of weigh less each. */
const KIND_WEIGHTS: Readonly<Record<number, number>> = {
  [Kind.word]: 1,
  [Kind.phrase]: 0.5,
  [Kind.subword]: 0.36,
  [Kind.character]: 1.2,
  [Kind.characterPair]: 0.8,
  [Kind.characterTriple]: 0.3,
  [Kind.head]: 0.5,
  [Kind.gappedPair]: 0.25,
};

/** As if each feature had also been seen in this many documents of the usual mix. */
const SMOOTHING = 3;

/** Weighs each feature by its rarity, and by how far its subclasses diverge from the usual mix. */
export function measureImportance(
  examples: readonly Example[],
  hashes: Int32Array,
  frequencies: Int32Array,
  subclassCount: number,
): Uint8Array {
  const totals = new Float32Array(hashes.length).fill(SMOOTHING);
  const members = Array.from({ length: subclassCount }, (): Example[] => []);
  let all = 0;
  for (const example of examples) {
    all += example.weight;
    for (const id of example.ids) totals[id] = (totals[id] ?? 0) + example.weight;
    for (const subclass of example.subclasses) members[subclass]?.push(example);
  }

  // Starts as if the feature were in no subclass, and is corrected for each one that it is in.
  const divergence = totals.map((total) => (SMOOTHING / total) * Math.log(SMOOTHING / total));
  const mass = new Float32Array(hashes.length);
  for (const own of members) {
    const seen: number[] = [];
    let prior = 0;
    for (const { ids, subclasses, weight } of own) {
      prior += weight / subclasses.length / all;
      for (const id of ids) {
        if (mass[id] === 0) seen.push(id);
        mass[id] = (mass[id] ?? 0) + weight / subclasses.length;
      }
    }
    const term = (chance: number) => chance * Math.log(chance / prior);
    for (const id of seen) {
      const unseen = (SMOOTHING * prior) / (totals[id] ?? 1);
      const chance = unseen + (mass[id] ?? 0) / (totals[id] ?? 1);
      divergence[id] = (divergence[id] ?? 0) + term(chance) - term(unseen);
      mass[id] = 0;
    }
  }

  const importance = divergence.map((own, id) => {
    const rarity = Math.log(1 + examples.length / ((frequencies[id] ?? 0) + 1));
    return (
      (KIND_WEIGHTS[kindOf(hashes[id] ?? 0)] ?? 0) * rarity ** 0.5 * (Math.max(own, 0) + 0.1) ** 0.4
    );
  });
  const largest = importance.reduce((most, value) => Math.max(most, value), 0);
  return Uint8Array.from(importance, (value) => Math.max(1, Math.round((255 * value) / largest)));
}
