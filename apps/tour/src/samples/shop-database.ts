import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';

/** Writes a small SQLite file of made-up customers and orders, and returns its path. */
export function createShopDatabase(folder: string): string {
  const path = join(folder, 'shop.db');
  rmSync(path, { force: true });
  const database = new DatabaseSync(path);
  database.exec(`
    CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT NOT NULL, country TEXT NOT NULL);
    CREATE TABLE orders (
      id INTEGER PRIMARY KEY,
      customer_id INTEGER NOT NULL REFERENCES customers,
      placed_on TEXT NOT NULL,
      cents INTEGER NOT NULL
    );
    INSERT INTO customers VALUES
      (1, 'Harbour Books', 'IE'), (2, 'Müller Optik', 'DE'), (3, 'Kita Tea House', 'JP');
    INSERT INTO orders VALUES
      (1, 1, '2026-01-12', 4250), (2, 2, '2026-01-30', 18900), (3, 2, '2026-02-14', 7600),
      (4, 3, '2026-02-20', 3100), (9007199254740993, 1, '2026-03-01', 9950);
  `);
  database.close();
  return path;
}
