import { endsLikeClaim } from '../patent/claim-opening.js';
import type { ClaimSet } from '../patent/claim-sets.js';
import { isCutShort } from '../patent/check-claims.js';
import { refersToClaim } from '../patent/dependencies.js';
import { sectionOf } from '../patent/sections.js';
import { mapAhead } from '../workers/map-ahead.js';
import type { PatentPages } from './patent-pages.js';

export interface Search {
  readonly pages: PatentPages;
  readonly workers: number;
  /** The best claims in the pages that have been read so far. */
  readonly current: () => ClaimSet | undefined;
  /** Whether the front page is a patent's. It is read meanwhile. */
  readonly isPatent: Promise<boolean>;
}

// An application as filed has no front page, but a scanned book should not take minutes to refuse.
const PROBES_IN_DOUBT = 30;

/** Recognises as few scans as it takes to have the claims whole. */
export async function searchScans(search: Search): Promise<void> {
  const { pages, current } = search;
  await readToTheEnd(search);
  const unread = pages.all
    .map(({ pageNumber }) => pageNumber)
    .filter((number) => pages.isUnread(number));
  if (isSettled(current()) || unread.length === 0) return;

  // China prints the claims first, and the other offices after the description.
  const forwards = (await pages.howToRead()).languages.some((language) =>
    language.startsWith('chi'),
  );
  if (!forwards) unread.reverse();
  const probe = async (pageNumber: number) => ({
    pageNumber,
    verdict: await pages.probe(pageNumber),
  });
  let probed = 0;
  for await (const { pageNumber, verdict } of mapAhead(unread, search.workers, probe)) {
    if (++probed > PROBES_IN_DOUBT && !(await search.isPatent)) return;
    if ((verdict !== 'claims' && verdict !== 'numbered') || !pages.isUnread(pageNumber)) continue;
    await readBackToTheStart(search, await readRun(pages, pageNumber, forwards ? 1 : -1));
    await readToTheEnd(search);
    if (isSettled(current())) return;
  }
  if (!current()) await readLikeliestPages(search, unread);
}

function isSettled(set: ClaimSet | undefined): boolean {
  return (
    set !== undefined &&
    set.heading !== 'amended' &&
    !isCutShort(set) &&
    (set.heading !== undefined || set.claims.length > 1)
  );
}

/** Reads, side by side, the pages from here on that look like claims. Returns the earliest. */
async function readRun(pages: PatentPages, start: number, step: number): Promise<number> {
  const run = [start];
  void pages.read(start);
  for (
    let next = start + step;
    pages.isUnread(next) && (await pages.probe(next)) === 'claims';
    next += step
  ) {
    run.push(next);
    void pages.read(next);
  }
  await Promise.all(run.map((pageNumber) => pages.read(pageNumber)));
  return Math.min(...run);
}

/** A first claim may fill a page, or start in the last lines of one, where no probe sees it. */
async function readBackToTheStart({ pages, current }: Search, earliest: number): Promise<void> {
  let patience = 0;
  for (let pageNumber = earliest; pages.isUnread(pageNumber - 1); pageNumber--) {
    const page = pages.get(pageNumber);
    const set = current();
    // Translations follow the claims in the language of the proceedings, on the same page or the next.
    const translated =
      set && /\b(?:Anspruch|revendication)\b/.test(set.claims.map(({ text }) => text).join());
    const startsHere =
      set &&
      (set.claims[0]?.lines[0]?.pageNumber ?? 0) >= earliest - 3 &&
      (set.heading ?? set.claims.length > 1);
    if (!page || sectionOf(page) === 'other' || (startsHere && !translated)) return;
    patience = page.lines.some(({ text }) => refersToClaim(text)) ? 2 : patience - 1;
    if (patience <= 0) return;
    await pages.read(pageNumber - 1);
  }
}

async function readToTheEnd({ pages, current }: Search): Promise<void> {
  for (let set = current(); set && !set.closed; set = current()) {
    const last = set.claims.at(-1)?.lines.at(-1);
    const next = (last?.pageNumber ?? NaN) + 1;
    if (!last || !pages.isUnread(next)) return;
    const page = pages.get(last.pageNumber);
    const finished = endsLikeClaim(last.text);
    // Offices append scanned drawings and search reports to typeset claims.
    const typeset = page?.scanned === false;
    if (finished && typeset && page.endsEarly) return;
    const verdict = await pages.probe(next);
    // The few words that end a claim look like no prose.
    if (verdict === 'other' || (finished && verdict === 'drawing')) return;
    if (finished && verdict === 'unknown' && (typeset || page?.endsEarly)) return;
    await pages.read(next);
  }
}

/** No probe saw a claim, as when there is only one. */
async function readLikeliestPages(search: Search, inOrder: readonly number[]): Promise<void> {
  const { pages, current } = search;
  let tries = (await search.isPatent) ? 12 : 1;
  for (const pageNumber of inOrder) {
    if (!pages.isUnread(pageNumber) || (await pages.probe(pageNumber)) !== 'unknown') continue;
    await pages.read(pageNumber);
    await readToTheEnd(search);
    if (current() ?? --tries === 0) return;
  }
}
