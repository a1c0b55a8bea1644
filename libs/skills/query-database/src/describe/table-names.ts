import { closestNames } from '@agent-skills/contracts';
import type { Engine } from '../sql/dialect.js';
import type { Table } from './catalog.js';

/** A name as a query must spell it. PostgreSQL folds a bare name to lower case. */
export function sqlName(name: string, engine: Engine): string {
  const bare =
    engine === 'postgres'
      ? /^[a-z_\u0080-\uffff][a-z\d_$\u0080-\uffff]*$/
      : /^[a-z_\u0080-\uffff][\w$\u0080-\uffff]*$/i;
  const quote = engine === 'mysql' ? '`' : '"';
  return bare.test(name) ? name : quote + name.replaceAll(quote, quote + quote) + quote;
}

/** The tables that a name means, with or without its schema and quotes. An exact spelling wins. */
export function findTables(wanted: string, tables: readonly Table[]): Table[] {
  const unquoted = wanted.replace(/["`[\]]/g, '').trim();
  const spellings = [
    (name: string) => name === wanted,
    (name: string) => name === unquoted,
    (name: string) => name.toLowerCase() === unquoted.toLowerCase(),
  ];
  for (const matches of spellings) {
    const found = tables.filter(
      ({ schema, name }) => matches(name) || matches(`${schema}.${name}`),
    );
    const visible = found.filter((table) => table.visible);
    if (found.length > 0) return visible.length > 0 ? visible : found;
  }
  return [];
}

/** The nearest tables, spelt for a query. */
export function nearestTables(wanted: string, tables: readonly Table[], engine: Engine): string[] {
  const names = closestNames(lastPart(wanted), new Set(tables.map(({ name }) => name)));
  return names
    .flatMap((name) => tables.filter((table) => table.name === name).slice(0, 3))
    .map(
      ({ schema, name, visible }) =>
        (visible ? '' : `${sqlName(schema, engine)}.`) + sqlName(name, engine),
    );
}

export function lastPart(name: string): string {
  return name.slice(name.lastIndexOf('.') + 1);
}
