import { endsLikeClaim, isCanceled, openingOf, startsLikeClaim } from './claim-opening.js';
import { lineJoiner, type JoinLines } from './line-joiner.js';
import { numberClaims } from './number-claims.js';
import type { PatentLine, PatentPage } from './patent-page.js';
import {
  announcesAmendedClaims,
  announcesClaims,
  sectionOf,
  startsOtherSection,
} from './sections.js';

export interface ListedClaim {
  readonly number: number;
  readonly text: string;
  readonly canceled: boolean;
  readonly lines: readonly PatentLine[];
}

/** A numbered list that may be the claims. */
export interface ClaimSet {
  readonly claims: readonly ListedClaim[];
  readonly heading: 'title' | 'formula' | 'amended' | undefined;
  /** Something else follows it on the pages at hand, so it cannot go on past them. */
  readonly closed: boolean;
}

/** The start of a list. Reading on from it is the costly part. */
export interface ListStart {
  readonly heading: ClaimSet['heading'];
  read(): ClaimSet;
}

/** The lines of pages that follow one another in one section. */
interface Stretch {
  readonly lines: PatentLine[];
  /** The running header says that these are the claims. */
  readonly titled: boolean;
  closed: boolean;
}

/** Every list in these pages that starts at 1, or under a claims heading. */
export function findLists(pages: readonly PatentPage[]): ListStart[] {
  const stretches: Stretch[] = [];
  let current: Stretch | undefined;
  let claimsBefore = false;
  for (const [position, page] of pages.entries()) {
    const section = sectionOf(page);
    if (pages[position - 1]?.pageNumber !== page.pageNumber - 1) current = undefined;
    const opensClaims =
      section === 'claims' && !claimsBefore && !current?.titled && startsAtOne(page.lines[0]);
    if (section === 'other') {
      if (current) current.closed = true;
      current = undefined;
    } else if (current && !opensClaims) current.lines.push(...page.lines);
    else
      stretches.push(
        (current = { lines: [...page.lines], titled: section === 'claims', closed: false }),
      );
    claimsBefore = section === 'claims';
  }
  return stretches.flatMap(listsIn);
}

function listsIn({ lines, titled, closed }: Stretch): ListStart[] {
  const starts: { index: number; heading: ClaimSet['heading'] }[] = [];
  for (const [index, line] of lines.entries()) {
    const atOne = startsAtOne(line);
    if (!atOne && !MAYBE_HEADING.test(lines[index - 1]?.text ?? '')) continue;
    if (!atOne && !startsLikeClaim(openingOf(line.text)?.rest ?? '')) continue;
    const heading = headingAbove(lines, index) ?? (titled && index === 0 ? 'title' : undefined);
    if (atOne || (heading && heading !== 'amended' && mayBeFirst(lines, index)))
      starts.push({ index, heading });
  }

  return starts.map(({ index, heading }, position) => ({
    heading,
    read() {
      // A list inside a claim starts at 1 too, but not after a full stop or a heading.
      const next = starts
        .slice(position + 1)
        .find(
          (other) =>
            other.heading ?? (!heading && endsLikeClaim(lines[other.index - 1]?.text ?? '')),
        );
      let end = index + 1;
      const limit = Math.min(next?.index ?? lines.length, index + MOST_LINES);
      while (end < limit && !startsOtherSection(lines[end]?.text ?? '')) end++;
      // The description before the claims uses the same words.
      const join = lineJoiner(lines.slice(Math.max(0, index - 600), end));
      const claims = claimsIn(lines.slice(index, end), titled, join);
      return { claims, heading, closed: closed || claims.at(-1)?.lines.at(-1) !== lines.at(-1) };
    },
  }));
}

const MAYBE_HEADING = /c ?l ?a|anspr|revend|:$|权/i;
// Several hundred claims fit. It bounds the work on a document that is full of lists.
const MOST_LINES = 8_000;

/** Under a heading, a number that OCR misread is still 1, if low numbers follow it. */
function mayBeFirst(lines: readonly PatentLine[], index: number): boolean {
  const printed = openingOf(lines[index]?.text ?? '')?.number;
  if (printed === undefined) return true;
  const later = lines.slice(index + 1, index + 200).map(({ text }) => openingOf(text));
  return later.some(
    (opening) =>
      opening?.number !== undefined && opening.number <= 4 && startsLikeClaim(opening.rest),
  );
}

function startsAtOne(line: PatentLine | undefined): boolean {
  if (
    !line ||
    !/^(?:\W{0,2}1(?!\d)|[[【]?(?:claim|权利要求)|.{0,40}claim(?:ed is)?:)/i.test(line.text)
  )
    return false;
  const opening = openingOf(line.text);
  if (opening?.number !== 1) return false;
  return opening.punctuated ? !/^\p{Ll}/u.test(opening.rest) : startsLikeClaim(opening.rest);
}

function headingAbove(lines: readonly PatentLine[], index: number): ClaimSet['heading'] {
  const above = lines.slice(Math.max(0, index - 4), index).map(({ text }) => text);
  if (above.some(announcesAmendedClaims)) return 'amended';
  if (/claim(?:ed is)?:\s*1\b/i.test(lines[index]?.text ?? '')) return 'formula';
  // OCR may read a speck, or an underline, as a line between the two.
  return (
    announcesClaims(above) ??
    ((above.at(-1)?.length ?? 9) < 4 ? announcesClaims(above.slice(0, -1)) : undefined)
  );
}

function claimsIn(region: readonly PatentLine[], titled: boolean, join: JoinLines): ListedClaim[] {
  const starts = numberClaims(region);

  return starts.flatMap(({ index, number, last, rest }, position) => {
    const next = starts[position + 1]?.index;
    const lines =
      next === undefined && !titled
        ? untilFullStop(region.slice(index))
        : region.slice(index, next);
    const texts = [rest, ...lines.slice(1).map(({ text }) => text)].filter(Boolean);
    const text = join(texts);
    return Array.from({ length: Math.max(1, last - number + 1) }, (_, offset) => ({
      number: number + offset,
      text,
      canceled: isCanceled(text),
      lines,
    }));
  });
}

/** No number ends the last claim: it ends at a full stop after which the text does not simply go on. */
function untilFullStop(lines: readonly PatentLine[]): PatentLine[] {
  const end = lines.findIndex((line, index) => {
    const next = lines[index + 1];
    if (!next || !endsLikeClaim(line.text) || (index === 0 && line.text.length < 5)) return false;
    const prose = /\p{L}{4}|\p{Script=Han}/u.test(next.text);
    if (prose && /^\p{Ll}/u.test(next.text)) return false;
    const apart =
      next.pageNumber !== line.pageNumber ||
      next.column !== line.column ||
      next.gapAbove > Math.max(0, line.gapAbove) + 0.7;
    return apart || (!prose && line.shortfall > 1);
  });
  return lines.slice(0, end === -1 ? undefined : end + 1);
}
