import { twoColumns } from '../pdf/documents.js';
import { POINTS } from './targets.js';

/** One skill's part in the load. Each call has a number of its own. */
export interface Operation {
  readonly skillId: string;
  readonly input: (number: number) => object;
  /** What the JSON of a right answer contains. */
  readonly answer: (number: number) => string;
}

export async function createOperations() {
  const { bytes, text } = await twoColumns({ pages: 1, rows: 12 });
  const file = { base64: Buffer.from(bytes).toString('base64') };
  return {
    database: {
      skillId: 'db.query',
      input: (number) => ({
        connectionId: 'soak',
        query: 'SELECT :number::int * 3 FROM pg_sleep(0.04)',
        params: { number },
      }),
      answer: (number) => `"rows":[[${number * 3}]]`,
    },
    mail: {
      skillId: 'email.send',
      input: (number) => ({ to: 'ada@example.com', subject: String(number), content: text }),
      answer: () => '"accepted":["ada@example.com"]',
    },
    api: {
      skillId: 'http.request',
      input: (number) => ({
        ...{ api: 'shop', path: '/orders', method: 'POST' },
        body: { json: { number } },
      }),
      answer: (number) => `"body":{"number":${number}}`,
    },
    plc: {
      skillId: 'hardware.write',
      input: (number) => ({ device: 'plc', values: { [`p${number % POINTS}`]: number } }),
      answer: (number) => `"new":${number},`,
    },
    pdf: {
      skillId: 'pdf.extractText',
      input: () => ({ file }),
      answer: () => text.slice(0, 20),
    },
  } satisfies Record<string, Operation>;
}
