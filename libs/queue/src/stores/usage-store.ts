import { randomUUID } from 'node:crypto';
import type { Usage, UsageQuery, UsageStore } from '@agent-skills/runtime';
import type { Connection } from '../redis/connection.js';
import { script } from '../redis/script.js';

const FIGURES = ['calls', 'errors', 'costMicros'] as const;
type Figure = (typeof FIGURES)[number];

const FLUSH_MS = 250;
const DAY_MS = 86_400_000;
const KEPT_DAYS = 400;

// KEYS[1] holds the number of this process's last batch, so one that is sent again counts once.
const ADD_BATCH = script<null>(`
if tonumber(call('GET', KEYS[1]) or 0) >= tonumber(ARGV[1]) then return end
for _, row in ipairs(cjson.decode(ARGV[2])) do call('HINCRBY', KEYS[row[1] + 2], row[2], row[3]) end
for index = 2, #KEYS do call('PEXPIRE', KEYS[index], ${KEPT_DAYS * DAY_MS}) end
call('SET', KEYS[1], ARGV[1], 'PX', ${7 * DAY_MS})`);

const COUNT = script<number>(`
local total = call('INCRBY', KEYS[1], ARGV[1])
call('PEXPIREAT', KEYS[1], ARGV[2])
return total`);

/** Usage is sent in batches, and kept here while Redis is away. */
export class RedisUsageStore implements UsageStore {
  /** By day, the amount to add to each field of that day's hash. */
  private unsent = new Map<string, Map<string, number>>();
  private readonly sender = randomUUID();
  private batches = 0;
  private flushed = Promise.resolve();
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly redis: Connection) {}

  add(usage: Usage): void {
    const amounts = this.unsent.get(usage.day) ?? new Map<string, number>();
    this.unsent.set(usage.day, amounts);
    for (const figure of FIGURES) {
      if (usage[figure] === 0) continue;
      const field = JSON.stringify([usage.caller, usage.skillId, figure]);
      amounts.set(field, (amounts.get(field) ?? 0) + usage[figure]);
    }
    this.timer ??= setTimeout(() => void this.flush(), FLUSH_MS).unref();
  }

  async list({ from, to, caller }: UsageQuery): Promise<Usage[]> {
    await this.redis.within(this.flush());
    const days = Array.from(
      { length: (Date.parse(to) - Date.parse(from)) / DAY_MS + 1 },
      (_, index) => new Date(Date.parse(from) + index * DAY_MS).toISOString().slice(0, 10),
    );
    const rows = await this.redis.send((client) =>
      Promise.all(days.map(async (day) => toRows(day, await client.hgetall(this.dayKey(day))))),
    );
    return rows.flat().filter((row) => caller === undefined || row.caller === caller);
  }

  count(key: string, amount: number, expiresAt: number): Promise<number> {
    // A day late, since this machine's clock says which period it is.
    return this.redis.run(
      COUNT,
      [this.redis.key(`quota:${key}`)],
      [amount, Math.ceil(expiresAt) + DAY_MS],
    );
  }

  /** Resolves once all that was added has reached Redis, or the connection is closed. */
  flush(): Promise<void> {
    return (this.flushed = this.flushed.then(() => this.sendBatch()).catch(() => undefined));
  }

  private async sendBatch(): Promise<void> {
    const days = [...this.unsent];
    this.unsent = new Map();
    clearTimeout(this.timer);
    this.timer = undefined;
    if (days.length === 0) return;
    const keys = [
      this.redis.key(`usage-sender:${this.sender}`),
      ...days.map(([day]) => this.dayKey(day)),
    ];
    const rows = days.flatMap(([, amounts], index) =>
      [...amounts].map(([field, amount]) => [index, field, String(amount)]),
    );
    const args = [++this.batches, JSON.stringify(rows)];
    await this.redis.persist(() => this.redis.run(ADD_BATCH, keys, args));
  }

  private dayKey(day: string): string {
    return this.redis.key(`usage:${day}`);
  }
}

function toRows(day: string, hash: Record<string, string>): Usage[] {
  const rows = new Map<string, Usage>();
  for (const [field, amount] of Object.entries(hash)) {
    const [caller, skillId, figure] = JSON.parse(field) as [string, string, Figure];
    const key = `${skillId} ${caller}`;
    rows.set(key, {
      day,
      caller,
      skillId,
      calls: 0,
      errors: 0,
      costMicros: 0,
      ...rows.get(key),
      [figure]: Number(amount),
    });
  }
  return [...rows.values()];
}
