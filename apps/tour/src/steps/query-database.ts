import { queryDatabase, toObjects } from '@agent-skills/skill-query-database';
import { createShopDatabase } from '../samples/shop-database.js';

export async function queryDatabaseStep(folder: string): Promise<void> {
  const db = queryDatabase({
    connections: { shop: { url: `sqlite:${createShopDatabase(folder)}` } },
  });
  const ask = (query: string, params?: Record<string, string>) => {
    console.log(`> ${query}`);
    return db.query.execute({ connectionId: 'shop', query, params });
  };
  try {
    for (const [query, params] of [
      [
        'SELECT name, sum(cents) AS cents FROM orders JOIN customers c ON c.id = customer_id GROUP BY name',
      ],
      ['SELECT id, placed_on FROM orders WHERE placed_on >= :since', { since: '2026-02-15' }],
    ] as const) {
      const result = await ask(query, params);
      if (!result.success) throw new Error(result.error.message);
      for (const row of toObjects(result.data)) console.log(`  ${JSON.stringify(row)}`);
    }

    for (const mistake of ['SELECT nmae FROM customers', 'DELETE FROM orders']) {
      const result = await ask(mistake);
      if (result.success) throw new Error(`"${mistake}" should have been refused.`);
      console.log(`  ${result.error.code}: ${result.error.message}\n  ${result.error.hint ?? ''}`);
    }
  } finally {
    await db.close();
  }
}
