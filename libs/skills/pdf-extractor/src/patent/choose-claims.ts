import { count } from '../page/sequences.js';
import { startsLikeClaim } from './claim-opening.js';
import type { ClaimSet } from './claim-sets.js';
import { refersToClaim } from './dependencies.js';

/** What the front page says, against which a list is judged. */
export interface Expectation {
  readonly isPatent: boolean;
  readonly claimCount?: number;
}

const CLAUSE =
  /\b(?:of|to|in)\s+(?:any\s+(?:one\s+)?of\s+)?(?:the\s+)?(?:preceding\s+)?(?:embodiment|clause|aspect|example|item|paragraph|statement)s?\s+\d/i;
const TRANSITION =
  /compris|consisting|characteri[sz]ed|wherein|ornamental design|gekennzeichnet|umfass|caractéris|comprenant|其特征|包括/i;

/** The list that is the patent's claims, if any is. */
export function chooseClaims(
  sets: readonly ClaimSet[],
  expected: Expectation,
): ClaimSet | undefined {
  let best: { set: ClaimSet; rank: number } | undefined;
  for (const set of sets) {
    const rank = rankOf(set, expected);
    // An EP grant prints the language of the proceedings first; unheaded lists in a description come before the claims.
    const wins = set.heading ? rank > (best?.rank ?? 0) : rank > 0 && rank >= (best?.rank ?? 0);
    if (wins) best = { set, rank };
  }
  return best?.set;
}

function rankOf({ claims, heading }: ClaimSet, { isPatent, claimCount }: Expectation): number {
  const referring = count(
    claims,
    ({ text, canceled }) => canceled || refersToClaim(text.slice(0, 300)),
  );
  const clauses = count(claims, ({ text }) => CLAUSE.test(text.slice(0, 300)));
  const first = claims.find(({ canceled }) => !canceled)?.text ?? '';
  const worded = TRANSITION.test(first);
  const chained = referring > clauses && referring >= 0.25 * claims.length;
  if (clauses > referring) return 0;

  const counted = claims.length === claimCount ? 2 : 0;
  const finished = /[.。]\W*$/.test(claims.at(-1)?.text ?? '') && claimCount !== undefined ? 1 : 0;
  if (heading && (isPatent || worded || (chained && startsLikeClaim(first))))
    return (heading === 'amended' ? 4 : 8) + counted + (counted && finished);
  if (chained && (isPatent || worded)) return 4 + counted + Number(startsLikeClaim(first));
  return isPatent && worded && startsLikeClaim(first) && claims.length <= 3 ? 1 + counted : 0;
}
