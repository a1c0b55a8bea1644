import { ipcLineage } from '@agent-skills/kit/ipc-symbols';
import { searchTerms } from '@agent-skills/kit/text-tokens';
import { inTurns } from './in-turns.js';
import type { Scheme } from './scheme.js';
import { withoutReferences } from './title-list.js';

/** A word that only a place's parent has, as "Pumps" above "with two pistons", counts this much. */
const INHERITED = 0.8;
/** A place must match this part of the query, by weight. */
const LEAST_COVERAGE = 0.4;

/** Finds places by the words of their labels, terms and titles. */
export class KeywordIndex {
  /** For each term, how closely it describes each place that has it. */
  private readonly postings = new Map<string, Map<string, number>>();
  private size = 0;

  static async of(scheme: Scheme): Promise<KeywordIndex> {
    const index = new KeywordIndex();
    for await (const symbols of inTurns(scheme.symbols())) {
      for (const symbol of symbols) {
        const { label = '', english = [], chinese = [] } = scheme.labels.get(symbol) ?? {};
        // The label counts twice, since it names the place and terms only occur in it.
        index.add(symbol, [
          label,
          label,
          ...english,
          ...chinese,
          withoutReferences(scheme.titles.get(symbol) ?? ''),
        ]);
      }
    }
    return index;
  }

  /** Best first. */
  search(query: string): string[] {
    const terms = [...new Set(searchTerms(query).map(({ stem }) => stem))].map((stem) => {
      const places = this.postings.get(stem) ?? new Map<string, number>();
      // An unknown pair of characters usually straddles two words, and says nothing.
      const isStraddling = places.size === 0 && /^\p{sc=Han}{2}$/u.test(stem);
      return {
        places,
        weight: isStraddling ? 0 : Math.log(1 + this.size / Math.max(places.size, 5)),
      };
    });
    const total = terms.reduce((sum, { weight }) => sum + weight, 0);
    const candidates = new Set(terms.flatMap(({ places }) => [...places.keys()]));
    const found = [...candidates].flatMap((symbol) => {
      const lineage = ipcLineage(symbol);
      let [covered, closeness] = [0, 0];
      for (const { places, weight } of terms) {
        const own = places.get(symbol);
        if (own !== undefined) [covered, closeness] = [covered + weight, closeness + weight * own];
        else if (lineage.some((place) => places.has(place))) covered += weight * INHERITED;
      }
      // Among equals, the labelled places come before the groups inside them.
      const depthCost = 0.05 * Math.max(0, lineage.length - 3);
      const score = (covered + 0.3 * closeness) / total - depthCost;
      return covered >= LEAST_COVERAGE * total ? [{ symbol, score }] : [];
    });
    return found.sort((a, b) => b.score - a.score).map(({ symbol }) => symbol);
  }

  /** A term is close to a place when it makes up much of its phrases. */
  private add(symbol: string, phrases: readonly string[]): void {
    this.size++;
    for (const phrase of phrases) {
      const terms = searchTerms(phrase);
      for (const { stem } of terms) {
        const places = this.postings.get(stem) ?? new Map<string, number>();
        const before = places.get(symbol) ?? 0;
        this.postings.set(stem, places.set(symbol, before + (1 - before) / (1 + terms.length)));
      }
    }
  }
}
