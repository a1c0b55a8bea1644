import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCsvTable } from '@agent-skills/kit/csv-table';

export interface Query {
  readonly database: string;
  readonly sql: string;
}

/** A row may hold several right queries, and `{a, b}` offers a choice of columns: the first, with all. */
export function sqlEvalQueries(folder: string): Query[] {
  return ['questions_gen', 'instruct_basic', 'instruct_advanced'].flatMap((set) => {
    // Some questions go on after their closing quote.
    const text = readFileSync(join(folder, `${set}_postgres.csv`), 'utf8').replace(
      /(?<=^|,)("(?:[^"]|"")*)"([^,\r\n]*)/gm,
      (_, quoted: string, rest: string) => `${quoted}${rest.replaceAll('"', '')}"`,
    );
    const { rows } = readCsvTable(text, {
      columns: { database: ['db_name'], query: ['query'] },
      required: ['database', 'query'],
    });
    return rows.map(({ cells: { database = '', query = '' } }) => {
      const first = query.split(';', 1).join();
      const choice = /\{([^}]+)\}/.exec(first)?.[1] ?? '';
      return {
        database,
        sql: first.replace(/\{([^}]*)\}/g, (_, columns: string) => columns || choice),
      };
    });
  });
}

/** In the names of Chinook's PostgreSQL script. Its MySQL script joins and capitalises the words. */
export const CHINOOK = [
  'SELECT billing_country, sum(total), avg(total), count(*), min(invoice_date) FROM invoice GROUP BY billing_country ORDER BY 1',
  'SELECT track_id, bytes / milliseconds, unit_price * 1.21, sqrt(bytes), rank() OVER (ORDER BY bytes DESC) FROM track ORDER BY 1',
  'SELECT invoice_id, CAST(invoice_date AS date), sum(total) OVER (ORDER BY invoice_id) FROM invoice ORDER BY 1',
  'SELECT track.name, genre.name, album.title FROM track JOIN genre USING (genre_id) JOIN album USING (album_id) ORDER BY track_id',
];

export const SAKILA = [
  'SELECT rental_id, return_date - rental_date, rental_date::date, rental_date::timestamptz FROM rental ORDER BY 1',
  'SELECT rating, array_agg(rental_rate ORDER BY film_id), array_agg(rating ORDER BY film_id), avg(length), stddev(length::float8) FROM film GROUP BY 1 ORDER BY 1',
  'SELECT film_id, to_jsonb(f) FROM film f ORDER BY 1',
  "SELECT date_trunc('month', payment_date), sum(amount), sum(amount)::money FROM payment GROUP BY 1 ORDER BY 1",
];
