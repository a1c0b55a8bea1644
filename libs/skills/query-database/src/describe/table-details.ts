import type { CatalogReader, Table } from './catalog.js';
import type { TableDescription } from './output.js';

type Details = Pick<TableDescription, 'columns' | 'primaryKey' | 'foreignKeys' | 'indexes'>;

export async function tableDetails(
  table: Table,
  all: readonly Table[],
  catalog: CatalogReader,
): Promise<Details> {
  const columns = await catalog.columns(table);
  const foreignKeys = groupByKey(await catalog.foreignKeys(table));
  const indexes = groupByKey(await catalog.indexes(table));
  const needsSchema = (schema: string, name: string) =>
    all.some((other) => other.schema === schema && other.name === name && !other.visible);
  return {
    columns: columns.map(({ name, type, nullable, default: fallback, comment }) => ({
      name,
      type,
      nullable,
      ...(fallback && { default: fallback }),
      ...(comment && { comment }),
    })),
    primaryKey: columns
      .filter(({ keyPosition }) => keyPosition !== undefined)
      .sort((a, b) => (a.keyPosition ?? 0) - (b.keyPosition ?? 0))
      .map(({ name }) => name),
    foreignKeys: foreignKeys.map((parts) => {
      const [{ toSchema, toTable }] = parts;
      return {
        columns: parts.map(({ column }) => column),
        references: {
          ...(needsSchema(toSchema, toTable) && { schema: toSchema }),
          table: toTable,
          columns: parts.map(({ toColumn }) => toColumn),
        },
      };
    }),
    indexes: indexes.map((parts) => {
      const [{ key, unique, where }] = parts;
      return {
        name: key,
        columns: parts.map(({ column }) => column),
        unique,
        ...(where && { where }),
      };
    }),
  };
}

function groupByKey<Part extends { readonly key: string }>(
  parts: readonly Part[],
): [Part, ...Part[]][] {
  const groups = new Map<string, [Part, ...Part[]]>();
  for (const part of parts) {
    const group = groups.get(part.key);
    if (group) group.push(part);
    else groups.set(part.key, [part]);
  }
  return [...groups.values()];
}
