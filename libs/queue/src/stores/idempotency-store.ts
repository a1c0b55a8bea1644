import { randomUUID } from 'node:crypto';
import type { SkillResult } from '@agent-skills/contracts';
import type { IdempotencyRecord, IdempotencyStore, Policies } from '@agent-skills/runtime';
import type { Connection } from '../redis/connection.js';
import { script } from '../redis/script.js';

const CLAIM = script<[fingerprint: string, msLeft: number, result: string | null] | null>(`
local token, fingerprint, runsMs, ttlMs, job, run = unpack(ARGV)
local held = call('HMGET', KEYS[1], 'fingerprint', 'runsUntil', 'result', 'job', 'run')
local isEarlierRun = job ~= '' and held[4] == job and not held[3] and tonumber(held[5]) < tonumber(run)
if held[1] and not isEarlierRun then return { held[1], held[2] - now, held[3] } end
call('HSET', KEYS[1], 'token', token, 'fingerprint', fingerprint, 'runsUntil', now + runsMs, 'job', job, 'run', run)
call('PEXPIRE', KEYS[1], runsMs + ttlMs)
return false`);

const COMPLETE = script<null>(`
call('HSET', KEYS[1], 'token', '', 'fingerprint', ARGV[1], 'runsUntil', 0, 'result', ARGV[2])
call('PEXPIRE', KEYS[1], ARGV[3])`);

const RELEASE = script<null>(`
if call('HGET', KEYS[1], 'token') == ARGV[1] then call('DEL', KEYS[1]) end`);

const DROPPED = 'dropped';

export class RedisIdempotencyStore implements IdempotencyStore {
  /** A claim is released only by whoever still holds it. */
  private readonly tokens = new WeakMap<IdempotencyRecord, string>();

  constructor(
    private readonly redis: Connection,
    private readonly policy: Policies['idempotency'],
  ) {}

  async claim(key: string, record: IdempotencyRecord): Promise<IdempotencyRecord | undefined> {
    const { fingerprint, runsUntil, writes, job } = record;
    if (writes) this.redis.requireDurable('the idempotency key of a write');
    const token = randomUUID();
    this.tokens.set(record, token);
    const isSent = this.redis.facts !== undefined;
    const runsMs = Math.ceil(Math.min(runsUntil - Date.now(), 2 ** 31));
    const args = [token, fingerprint, runsMs, this.policy.ttlMs, job?.id ?? '', job?.run ?? 0];
    const held = await this.redis.run(CLAIM, this.keys(key), args).catch((thrown: unknown) => {
      // If only the answer was lost, the claim would look like a write that died.
      if (isSent) this.release(key, record).catch(() => undefined);
      throw thrown;
    });
    if (!held) return undefined;
    const [heldFingerprint, msLeft, json] = held;
    const result =
      json === null || json === DROPPED ? (json ?? undefined) : (JSON.parse(json) as SkillResult);
    return { fingerprint: heldFingerprint, runsUntil: Date.now() + msLeft, result };
  }

  async complete(
    key: string,
    { fingerprint, result }: IdempotencyRecord & { result: SkillResult },
  ): Promise<void> {
    const { ttlMs, maxResultsMb } = this.policy;
    const json = JSON.stringify(result);
    const kept = json.length > maxResultsMb * 2 ** 20 ? DROPPED : json;
    await this.redis.persist(() =>
      this.redis.run(COMPLETE, this.keys(key), [fingerprint, kept, ttlMs]),
    );
  }

  async release(key: string, record: IdempotencyRecord): Promise<void> {
    const token = this.tokens.get(record);
    if (token) await this.redis.persist(() => this.redis.run(RELEASE, this.keys(key), [token]));
  }

  private keys(key: string): string[] {
    return [this.redis.key(`idempotency:${key}`)];
  }
}
