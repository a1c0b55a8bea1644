import {
  areaOf,
  contains,
  heightOf,
  holdsCenter,
  intersects,
  overlapX,
  overlapY,
  widthOf,
} from '../page/geometry.js';
import { type Line, toLines, WIDE_GAP } from '../page/lines.js';
import type { Box, Graphics } from '../page/model.js';
import { areSeparateLists, isProse } from '../page/prose.js';
import { count, partition, share } from '../page/sequences.js';
import { isListMarker, isValue } from '../page/wording.js';
import { buildTable, isProseInColumns, type Table } from './build-table.js';
import { findAligned } from './find-aligned.js';
import { findBanded } from './find-banded.js';
import { findGrids, withoutFramedText } from './find-grids.js';
import { grownBox } from './grow.js';
import { edgesOf, mergeRulings, type Rulings, rulingsWithin, SLACK, toRulings } from './rulings.js';

/** Of each kind, on one page. A map or a plan has more, and what is not tried is still read as text. */
const MAX_CANDIDATES = 100;

/** Tables, and the phrases that are in none of them. */
export interface Found {
  tables: Table[];
  rest: Line[];
}

/** Finds the tables of one page: first those that lines mark out, then, column by column, those without. */
export class TableFinder {
  readonly rulings: Rulings;
  readonly #graphics: Graphics;
  readonly #edges: Rulings;

  constructor(graphics: Graphics) {
    this.#graphics = graphics;
    this.rulings = toRulings(graphics.rules);
    this.#edges = edgesOf(graphics.fills);
  }

  findRuled(phrases: Line[]): Found {
    const found: Found = { tables: [], rest: phrases };
    for (const framed of findGrids(this.rulings).slice(-MAX_CANDIDATES)) {
      const { box, rulings } = withoutFramedText(framed, found.rest);
      this.#take(found, box, rulings, (table) => this.#isGridTable(table, rulings));
    }
    const levels = [...this.rulings.horizontal, ...this.#edges.horizontal];
    for (const box of findBanded(levels, found.rest).slice(0, MAX_CANDIDATES)) {
      if (found.tables.some((table) => intersects(table, box, -SLACK))) continue;
      this.#take(found, box, this.#rulingsOfOpenTable(box), (table) => this.#isOpenTable(table));
    }
    return found.tables.reduce<Found>((grown, table) => this.#grow(grown, table), {
      tables: [],
      rest: found.rest,
    });
  }

  findUnruled(phrases: Line[]): Found {
    const found: Found = { tables: [], rest: phrases };
    const lines = toLines(phrases);
    if (count(lines, (line) => line.widestGap > WIDE_GAP) < 2) return found;
    for (const box of findAligned(lines).slice(0, MAX_CANDIDATES)) {
      this.#take(
        found,
        box,
        this.#rulingsOfOpenTable(box),
        (table) => this.#isOpenTable(table) && standsOnItsText(table),
      );
    }
    return found;
  }

  #take(found: Found, box: Box, rulings: Rulings, isPlausible: (table: Table) => boolean): void {
    const [inside, outside] = partition(found.rest, (phrase) => holdsCenter(box, phrase));
    const table = buildTable(box, inside, rulings);
    if (!table || !isPlausible(table)) return;
    found.tables.push(table);
    found.rest = outside;
  }

  #grow({ tables, rest }: Found, table: Table): Found {
    const box = grownBox(table, rest, this.rulings.horizontal);
    const [added, outside] = partition(
      rest,
      (phrase) => box !== undefined && holdsCenter(box, phrase),
    );
    const grown =
      box && buildTable(box, [...table.phrases, ...added], this.#rulingsOfOpenTable(box));
    return grown
      ? { tables: [...tables, grown], rest: outside }
      : { tables: [...tables, table], rest };
  }

  #rulingsOfOpenTable(box: Box): Rulings {
    const drawn = rulingsWithin(this.rulings, box);
    const shaded = rulingsWithin(this.#edges, box);
    return {
      horizontal: mergeRulings([...drawn.horizontal, ...shaded.horizontal]),
      vertical: drawn.vertical,
    };
  }

  #isGridTable(table: Table, rulings: Rulings): boolean {
    if (
      table.rows.length <= 3 &&
      table.columns.every((cells) => cells.some((lines) => lines.length > 12))
    )
      return false;
    if (rulings.horizontal.length < table.rows.length / 2 && holdsTwoLists(table)) return false;
    return fillOf(table) > 0.15 && !this.#isChart(table);
  }

  #isOpenTable(table: Table): boolean {
    const full = count(table.rows, (row) => count(row, Boolean) > 1);
    return (
      full >= 2 &&
      fillOf(table) > 0.35 &&
      !this.#isChart(table) &&
      !this.#surroundsPicture(table) &&
      !isSetInColumns(table) &&
      !holdsTwoLists(table)
    );
  }

  #surroundsPicture(table: Table): boolean {
    return this.#graphics.images.some((image) => {
      const shared = Math.max(0, overlapX(image, table)) * Math.max(0, overlapY(image, table));
      return shared > 0.2 * areaOf(table) && !contains(image, table, SLACK);
    });
  }

  /** Axes and grid lines look like a table's, but curves and bars take up the space between them. */
  #isChart(table: Table): boolean {
    const { drawings, fills } = this.#graphics;
    const size = table.phrases[0]?.size ?? 0;
    const curves = drawings.filter(
      (drawing) => holdsCenter(table, drawing) && !contains(drawing, table, 2 * SLACK),
    );
    const isLarge = (box: Box) => Math.max(widthOf(box), heightOf(box)) > 4 * size;
    if (curves.some((curve) => isLarge(curve) && areaOf(curve) > 0.04 * areaOf(table))) return true;
    const text = table.phrases.reduce((sum, phrase) => sum + areaOf(phrase), 0) / areaOf(table);
    if (text > 0.12) return false;
    const bars = count(
      fills,
      (fill) =>
        holdsCenter(table, fill) && !table.phrases.some((phrase) => holdsCenter(fill, phrase)),
    );
    return curves.length + bars >= 3 && (fillOf(table) < 0.7 || text < 0.05);
  }
}

const fillOf = ({ rows }: Table): number => share(rows.flat(), Boolean);

function holdsTwoLists(table: Table): boolean {
  const figures = share(table.rows.flat().filter(Boolean), isValue);
  return (
    figures < 0.4 &&
    areSeparateLists(
      ...partition(table.phrases, (phrase) => phrase.left < table.left + widthOf(table) / 3),
    )
  );
}

/** Tables are written row by row. Words that were written down one side and then the other are columns of text. */
function isSetInColumns({ rows, columns, phrases }: Table): boolean {
  if (share(rows.flat().filter(Boolean), isValue) > 0.25) return false;
  // Recognition reads a table's columns one after another too.
  if (columns.length > 3 && phrases[0]?.words[0]?.font === '') return false;
  const [first = [], ...others] = columns.map((cells) => cells.flat().map((line) => line.order));
  const rest = others.flat().sort((a, b) => a - b);
  return first.length > 1 && share(first, (order) => order > (rest[rest.length >> 3] ?? 0)) < 0.15;
}

/** With no lines to vouch for it, a table must not be a list, a table of contents, or prose. */
function standsOnItsText(table: Table): boolean {
  const { rows, columns } = table;
  if (isProseInColumns(table)) return false;
  const column = (index: number) => rows.map((row) => row.at(index) ?? '').filter(Boolean);
  if (isContents(column(-1), rows)) return false;
  // Words alone make a table only where they fill it, and are no numbered list.
  const isWordy = share(rows.flat().filter(Boolean), isValue) < 0.25;
  if (
    isWordy &&
    (fillOf(table) < 0.55 || share(column(0), (text) => /^\(\d+\) ?\D/.test(text)) > 0.3)
  )
    return false;
  if (columns.length > 2) return true;
  if (share(column(0), isListMarker) > 0.5) return false;
  if (share(column(1), isValue) > 0.6) return rows.length >= 3;
  return (
    rows.length >= 4 &&
    !columns.some((cells) => isProse(cells.flat())) &&
    share(column(0), (text) => /^[\d.*†]+$/.test(text)) < 0.5
  );
}

/** Titles, each followed by a page number that is no lower than the one before. */
function isContents(last: readonly string[], rows: readonly string[][]): boolean {
  const pages = last.filter((text) => /^\d{1,3}$/.test(text)).map(Number);
  if (
    pages.length < 0.7 * last.length ||
    pages.some((page, index) => page < (pages[index - 1] ?? 0))
  )
    return false;
  return (
    rows.every((row) => row.length <= 3) &&
    share(rows, (row) => row.slice(0, -1).join(' ').length > 12) > 0.5
  );
}
