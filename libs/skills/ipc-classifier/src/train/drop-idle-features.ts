import { Kind, kindOf } from '../model/features.js';
import type { ModelData } from '../model/model-file.js';
import type { SparseRowsData } from '../model/sparse-rows.js';

/** Leaves out the features that kept no weight. Words stay, since translations name them by their id. */
export function dropIdleFeatures(model: ModelData): ModelData {
  const { hashes, importance, translations } = model.vocabulary;
  const matrices = [translations, model.subclassWeights, model.groupWeights];
  const isUsed = (_: number, id: number) =>
    kindOf(hashes[id] ?? 0) === Kind.word || matrices.some(({ lengths }) => lengths[id] !== 0);
  const compact = (rows: SparseRowsData) => ({ ...rows, lengths: rows.lengths.filter(isUsed) });
  return {
    ...model,
    vocabulary: {
      hashes: hashes.filter(isUsed),
      importance: importance.filter(isUsed),
      translations: compact(translations),
    },
    subclassWeights: compact(model.subclassWeights),
    groupWeights: compact(model.groupWeights),
  };
}
