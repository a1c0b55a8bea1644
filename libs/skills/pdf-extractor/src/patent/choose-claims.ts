import { count, partition } from '../page/sequences.js';
import { isCutShort } from './check-claims.js';
import { startsLikeClaim } from './claim-opening.js';
import { findLists, type ClaimSet } from './claim-sets.js';
import { refersToClaim } from './dependencies.js';
import type { PatentPage } from './patent-page.js';

/** What the front page says, against which a list is judged. */
export interface Expectation {
  readonly isPatent: boolean;
  readonly claimCount?: number;
}

const CLAUSE =
  /\b(?:of|to|in)\s+(?:any\s+(?:one\s+)?of\s+)?(?:the\s+)?(?:preceding\s+)?(?:embodiment|clause|aspect|example|item|paragraph|statement)s?\s+\d/i;
const TRANSITION =
  /compris|consisting|characteri[sz]ed|wherein|ornamental design|gekennzeichnet|umfass|caractéris|comprenant|其特征|包括/i;

// Claims without a heading are near the end.
const MOST_UNHEADED = 12;
const HEADED = 8;
const CHAINED = 4;

/** The list that is the patent's claims, if any is. Of equals, an EP grant prints the language of the proceedings first. */
export function chooseClaims(
  pages: readonly PatentPage[],
  expected: Expectation,
): ClaimSet | undefined {
  const [headed, unheaded] = partition(findLists(pages), ({ heading }) => heading !== undefined);
  let best: { set: ClaimSet; rank: number } | undefined;
  for (const list of [...headed, ...unheaded.slice(-MOST_UNHEADED).reverse()]) {
    if (best && !list.heading && best.rank >= (best.set.heading ? HEADED : CHAINED + 1)) break;
    const set = list.read();
    const rank = rankOf(set, expected);
    if (rank > (best?.rank ?? 0)) best = { set, rank };
  }
  return best?.set;
}

function rankOf(set: ClaimSet, { isPatent, claimCount }: Expectation): number {
  const { claims, heading } = set;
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
  // A page that was scanned twice gives a second, unfinished copy.
  const whole = Number(!isCutShort(set));
  if (heading && (isPatent || worded || (chained && startsLikeClaim(first))))
    return (heading === 'amended' ? CHAINED : HEADED) + counted + whole;
  if (chained && (isPatent || worded)) return CHAINED + counted + Number(startsLikeClaim(first));
  return isPatent && worded && startsLikeClaim(first) && claims.length <= 3 ? 1 + counted : 0;
}
