import { isSkillError, parseInput } from '@agent-skills/contracts';
import { readCsvTable, type CsvHeader } from '@agent-skills/kit/csv-table';
import type { z } from 'zod';
import { configError } from '../errors.js';
import * as cell from './csv-cells.js';
import type { Point, PointRules } from './point.js';

export interface CsvColumn {
  readonly headings: readonly string[];
  readonly read: cell.CellReader;
}

/** How one protocol's points are written down. */
export interface PointFormat<Rules extends PointRules, Located extends Point> {
  readonly schema: z.ZodType<Rules>;
  /** Its own columns, by the key that they fill. */
  readonly columns: Readonly<Record<string, CsvColumn>>;
  /** A file needs one of these. */
  readonly required: readonly string[];
  /** Settles what a row's cells mean together, before the schema sees them. */
  readonly fromRow?: (row: Record<string, unknown>) => Record<string, unknown>;
  /** Fills in defaults. It throws `CONFIG_INVALID` with words that follow the point's name. */
  readonly locate: (point: Point<Rules>) => Located;
}

// The names of IEC 61131-3, and the short ones in vendors' manuals.
const type = cell.oneOf({
  boolean: 'bool bit',
  int8: 'sint',
  uint8: 'usint byte',
  int16: 'int short s16 i16 sint16 signed16',
  uint16: 'uint word ushort u16 unsigned16',
  int32: 'dint s32 i32 sint32 signed32',
  uint32: 'udint dword u32 unsigned32',
  int64: 'lint s64 i64 sint64 signed64',
  uint64: 'ulint lword u64 unsigned64',
  float32: 'real float single f32',
  float64: 'lreal double f64',
  string: 'str ascii text',
});

const commonColumns: Readonly<Record<string, CsvColumn>> = {
  name: { headings: ['name', 'point', 'point name', 'tag', 'tag name'], read: cell.text },
  type: { headings: ['data type', 'type'], read: type },
  description: { headings: ['description', 'comment'], read: cell.text },
  unit: { headings: ['unit', 'units', 'engineering unit', 'engineering units'], read: cell.text },
  scale: {
    headings: ['scale', 'scale factor', 'scaling', 'factor', 'multiplier'],
    read: cell.number,
  },
  offset: { headings: ['value offset', 'offset'], read: cell.number },
  // A vendor's "Access" column says what the device allows, not what the operator does.
  writable: { headings: ['writable', 'writeable'], read: cell.flag },
  min: { headings: ['min', 'minimum', 'min value'], read: cell.number },
  max: { headings: ['max', 'maximum', 'max value'], read: cell.number },
  allowed: { headings: ['allowed', 'allowed values'], read: cell.values },
  maxStep: { headings: ['max step'], read: cell.number },
  interlocks: { headings: ['interlocks', 'interlock'], read: cell.conditions },
  safeValue: { headings: ['safe value'], read: cell.value },
  verify: { headings: ['verify'], read: cell.flag },
};

const CHANGES_MEANING =
  /scal|gain|divi[sd]|factor\b|multipl|decimals|resolution|swap|(?:byte|word).?order|endian|step|interlock/i;
const NOTHING = /^(?:[-–—]|n\/a)$/i;
const FILLER = /^(?:reserved|spare|unused)$/i;

/** The points of a spreadsheet, each with its place for errors. */
export function parsePointsCsv<Rules extends PointRules>(
  text: string,
  file: string,
  format: PointFormat<Rules, Point>,
): { point: Point<Rules>; place: string }[] {
  const columns = { ...commonColumns, ...format.columns };
  const { header, rows } = readCsvTable(text, {
    columns: Object.fromEntries(Object.entries(columns).map(([key, one]) => [key, one.headings])),
    required: ['name', format.required],
    name: file,
    code: 'CONFIG_INVALID',
  });
  checkIgnoredColumns(header, file);

  return rows.flatMap(({ line, cells: { name, ...cells } }) => {
    const filled = Object.entries(cells).filter(([, given = '']) => !NOTHING.test(given));
    // Section titles and notes stand alone in their row.
    if (filled.length + (name ? 1 : 0) <= 1 && !format.required.some((key) => cells[key]))
      return [];
    if (name !== undefined && FILLER.test(name)) return [];
    const place = `${file}, line ${line}`;
    try {
      if (name === undefined) throw configError('the point has no name');
      const row = Object.fromEntries(
        filled.map(([key, given = '']) => [key, columns[key]?.read(given, header.separator)]),
      );
      const parsed = parseInput(format.schema, format.fromRow?.(row) ?? row, { name });
      if (!parsed.success) throw configError(parsed.message.replace(/\.$/, ''));
      return [{ point: { ...parsed.data, name }, place }];
    } catch (thrown) {
      throw isSkillError(thrown) ? configError(`${place}: ${thrown.message}.`) : thrown;
    }
  });
}

// To pass over such a column would give wrong values, or drop a limit, without a word.
function checkIgnoredColumns({ headings, positions, line }: CsvHeader<string>, file: string): void {
  const used = new Set(positions.values());
  const risky = headings.find((heading, at) => !used.has(at) && CHANGES_MEANING.test(heading));
  if (risky === undefined) return;
  throw configError(
    `${file}, line ${line}: the column "${risky}" seems to change values or limits, but is not understood.`,
    'Express it as scale (value = raw × scale), order, maxStep or interlocks, or remove it.',
  );
}
