import type { Match } from './match-patents.js';

/** The most that agreement can raise a score, so that a much closer wording still wins. */
const BONUS = 0.5;
const VOTE_POWER = 4;
/** The closest wordings stay on top, whatever their field. */
const CLOSEST = 2;

/**
 * The best matches vote with their subclasses on what field the query is in, and those in that
 * field move up. This tells a battery's cell from a living one.
 */
export function favourConsensus(
  matches: readonly Match[],
  symbols: ReadonlyMap<number, readonly string[]>,
): Match[] {
  const voters = matches.map(({ key, score }) => ({
    key,
    score,
    vote: score ** VOTE_POWER,
    subclasses: [...new Set(symbols.get(key)?.map((symbol) => symbol.slice(0, 4)))],
  }));
  const votes = new Map<string, number>();
  for (const { vote, subclasses } of voters)
    for (const subclass of subclasses) votes.set(subclass, (votes.get(subclass) ?? 0) + vote);
  const most = Math.max(...votes.values(), Number.MIN_VALUE);

  return voters
    .map(({ key, score, subclasses }, rank) => {
      // A patent with no symbols is not known to be in another field, and loses nothing.
      const support =
        subclasses.length === 0 || rank < CLOSEST
          ? most
          : Math.max(...subclasses.map((one) => votes.get(one) ?? 0));
      return { key, score: score * (1 + (BONUS * support) / most) };
    })
    .sort((a, b) => b.score - a.score);
}
