import type { Wire } from './exchange.js';

// The decoders and the tokenizer count on these.
const SETTINGS = {
  TimeZone: 'UTC',
  DateStyle: 'ISO',
  extra_float_digits: '3',
  bytea_output: 'hex',
  standard_conforming_strings: 'on',
};

const STEPS = {
  begin: 'BEGIN READ ONLY',
  // A rollback undoes everything else, but not a session's advisory locks.
  unlock: 'SELECT pg_catalog.pg_advisory_unlock_all()',
  rollback: 'ROLLBACK',
};
type Step = keyof typeof STEPS;

/** Writes the statements that surround each query. */
export class Guard {
  private timeoutMs: number | undefined;

  /**
   * Behind a pooler such as PgBouncer, each transaction may get another session, which other clients
   * use too. Then nothing is prepared or set beyond the transaction.
   */
  constructor(private readonly ownsSession: boolean) {}

  /** Once, on a new connection. */
  prepare(wire: Wire): void {
    if (!this.ownsSession) return;
    run(wire, configure(SETTINGS, 'false'));
    for (const [name, text] of Object.entries(STEPS)) wire.parse({ name, text });
  }

  before(wire: Wire, timeoutMs: number): void {
    const timeout = { statement_timeout: String(timeoutMs) };
    this.step(wire, 'begin');
    if (!this.ownsSession) {
      run(wire, configure({ ...SETTINGS, ...timeout }, 'true'));
    } else if (timeoutMs !== this.timeoutMs) {
      // Committed, so that it serves the following calls too.
      run(wire, configure(timeout, 'false'));
      run(wire, 'COMMIT');
      this.step(wire, 'begin');
      this.timeoutMs = timeoutMs;
    }
  }

  after(wire: Wire): void {
    this.step(wire, 'unlock');
    this.step(wire, 'rollback');
  }

  /** A failed transaction takes nothing but its end. */
  afterError(wire: Wire): void {
    this.step(wire, 'rollback');
    this.step(wire, 'unlock');
  }

  private step(wire: Wire, step: Step): void {
    if (this.ownsSession) {
      wire.bind({ statement: step });
      wire.execute({});
    } else {
      run(wire, STEPS[step]);
    }
  }
}

export function run(wire: Wire, text: string): void {
  wire.parse({ text });
  wire.bind({});
  wire.execute({});
}

function configure(settings: Readonly<Record<string, string>>, isLocal: 'true' | 'false'): string {
  const calls = Object.entries(settings).map(
    ([name, value]) => `pg_catalog.set_config('${name}', '${value}', ${isLocal})`,
  );
  return `SELECT ${calls.join(', ')}`;
}
