import { tokenize } from '@agent-skills/kit/text-tokens';
import { FeatureIndex } from '../model/feature-index.js';
import { Features, Kind, kindOf } from '../model/features.js';
import { isTranslated } from '../model/vectorizer.js';
import { withoutReferences, type TitleList } from '../scheme/title-list.js';

/** For the hash of a Chinese feature, the hashes of English words and how likely each is meant. */
export type Translations = Map<number, [english: number, chance: number][]>;

const ROUNDS = 6;
const LEAST_CHANCE = 0.08;
const MOST_FEATURES = 70;
/** Stands for English words that translate nothing. */
const NOTHING = 1;

/**
 * Aligns the scheme's Chinese titles with its English ones (IBM Model 1), so that Chinese text
 * draws on what the English rows teach.
 */
export function learnTranslations(titleLists: readonly TitleList[]): Translations {
  const { links, choices, occurrences } = linkTitles(titleLists);
  const chances = new Float32Array(links.length).fill(1);
  const counts = new Float32Array(links.length);
  for (let round = 0; round < ROUNDS; round++) {
    counts.fill(0);
    for (const choice of choices) {
      let sum = 0;
      for (const link of choice) sum += chances[link] ?? 0;
      for (const link of choice) counts[link] = (counts[link] ?? 0) + (chances[link] ?? 0) / sum;
    }
    const totals = new Float64Array(occurrences.length).fill(1);
    links.forEach(({ source }, at) => (totals[source] = (totals[source] ?? 0) + (counts[at] ?? 0)));
    links.forEach(({ source }, at) => (chances[at] = (counts[at] ?? 0) / (totals[source] ?? 1)));
  }

  const translations: Translations = new Map();
  links.forEach(({ source, chinese, english }, at) => {
    const chance = (counts[at] ?? 0) / ((occurrences[source] ?? 0) + 0.5);
    if (chinese === NOTHING || chance < LEAST_CHANCE) return;
    translations.set(chinese, [...(translations.get(chinese) ?? []), [english, chance]]);
  });
  return translations;
}

/** A link is a Chinese feature and an English word that met. Each English word chooses among its links. */
function linkTitles(titleLists: readonly TitleList[]) {
  const [sources, targets] = [new FeatureIndex(), new FeatureIndex()];
  const linkIds: Map<number, number>[] = [];
  const links: { source: number; chinese: number; english: number }[] = [];
  const choices: number[][] = [];
  const occurrences: number[] = [];
  for (const [chineseTitle, englishTitle] of parallelTitles(titleLists)) {
    const features = [NOTHING, ...hashesOf(chineseTitle).filter(isTranslated)];
    if (features.length > MOST_FEATURES) continue;
    for (const source of features.map((hash) => sources.add(hash)))
      occurrences[source] = (occurrences[source] ?? 0) + 1;
    for (const english of hashesOf(englishTitle).filter((hash) => kindOf(hash) === Kind.word)) {
      const known = (linkIds[targets.add(english)] ??= new Map<number, number>());
      const choice = features.map((chinese) => {
        const source = sources.get(chinese);
        if (!known.has(source)) known.set(source, links.push({ source, chinese, english }) - 1);
        return known.get(source) ?? 0;
      });
      choices.push(choice);
    }
  }
  return { links, choices, occurrences };
}

function* parallelTitles(titleLists: readonly TitleList[]): Generator<[string, string]> {
  const entries = titleLists.flatMap((titles) => [...titles]);
  const isChinese = (title: string) => /\p{sc=Han}/u.test(title);
  const english = new Map(entries.filter(([, title]) => !isChinese(title)));
  for (const [symbol, title] of entries) {
    const counterpart = english.get(symbol);
    if (counterpart !== undefined && isChinese(title)) yield [title, counterpart];
  }
}

function hashesOf(title: string): number[] {
  const tokens = tokenize(withoutReferences(title));
  return [...new Set(new Features([{ tokens, weight: 1, isTitle: false }]).hashes)];
}
