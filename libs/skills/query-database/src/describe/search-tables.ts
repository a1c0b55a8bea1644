import { asText, type CatalogReader, type Table } from './catalog.js';

const MOST_WORDS = 8;
const MOST_COLUMNS_SHOWN = 10;

export interface Match {
  readonly table: Table;
  readonly matchingColumns?: string[];
}

/** Tables that hold every word, with a match in the name before one in the comment or a column. */
export async function searchTables(
  search: string,
  tables: readonly Table[],
  catalog: CatalogReader,
): Promise<Match[]> {
  // Models write LIKE patterns and globs here too.
  const words = search
    .toLowerCase()
    .split(/[\s%*,]+/)
    .filter(Boolean)
    .slice(0, MOST_WORDS);
  let matches = tables.map((table) => ({ table, score: 0, columns: new Set<string>() }));
  for (const word of words) {
    const columnsByTable = new Map<string, string[]>();
    for (const [schema, table, column] of await catalog.findColumns(word)) {
      const key = keyOf(asText(schema), asText(table));
      const columns = columnsByTable.get(key) ?? [];
      columnsByTable.set(key, columns);
      columns.push(asText(column));
    }
    matches = matches.filter((match) => {
      const columns = columnsByTable.get(keyOf(match.table.schema, match.table.name)) ?? [];
      for (const column of columns) match.columns.add(column);
      const score = scoreOf(match.table, word) || Math.min(columns.length, 1);
      match.score += score;
      return score > 0;
    });
  }
  return matches
    .sort((a, b) => b.score - a.score)
    .map(({ table, columns }) => ({
      table,
      ...(columns.size > 0 && { matchingColumns: [...columns].slice(0, MOST_COLUMNS_SHOWN) }),
    }));
}

function keyOf(schema: string, table: string): string {
  return `${schema}\0${table}`;
}

function scoreOf({ schema, name, comment, visible }: Table, word: string): number {
  if (name.toLowerCase() === word) return 8;
  if ((visible && !word.includes('.') ? name : `${schema}.${name}`).toLowerCase().includes(word))
    return 4;
  return comment?.toLowerCase().includes(word) ? 2 : 0;
}
