import { isUint8Array } from 'node:util/types';
import { SkillError } from '@agent-skills/contracts';
import type { ApprovalStore, PendingApproval } from '@agent-skills/runtime';
import type { Connection } from '../redis/connection.js';
import { script } from '../redis/script.js';

const MOST_PENDING = 1000;
const LARGE_QUESTION = 4096;

// KEYS: the approval, and the ids of all by their expiry.
const ADD = script<0 | 1>(`
local id, question, ttlMs = unpack(ARGV)
call('ZREMRANGEBYSCORE', KEYS[2], '-inf', now)
if call('ZCARD', KEYS[2]) >= ${MOST_PENDING} then return 0 end
call('HSET', KEYS[1], 'question', question, 'askedAt', time[1] * 1e6 + time[2])
call('PEXPIRE', KEYS[1], ttlMs)
call('ZADD', KEYS[2], now + ttlMs, id)
return 1`);

const DECIDE = script<0 | 1>(`
if call('EXISTS', KEYS[1]) == 0 then return 0 end
return call('HSETNX', KEYS[1], 'approved', ARGV[2])`);

const TAKE = script<Fields>(`
local fields = call('HMGET', KEYS[1], 'question', 'approved')
call('DEL', KEYS[1])
call('ZREM', KEYS[2], ARGV[1])
return fields`);

type Fields = (string | null)[];

export class RedisApprovalStore implements ApprovalStore {
  /** Whoever asks polls for the answer, and should not fetch its own large input each time. */
  private readonly ownLarge = new Map<string, PendingApproval>();

  constructor(private readonly redis: Connection) {}

  async add(approval: PendingApproval): Promise<void> {
    const { id, expiresAt, approved } = approval;
    const question = JSON.stringify(approval, showable);
    const added = await this.redis.run(ADD, this.keys(id), [
      id,
      question,
      Math.ceil(expiresAt - Date.now()),
    ]);
    if (added === 0)
      throw new SkillError('OVERLOADED', `${MOST_PENDING} calls already wait for approval.`);
    if (question.length > LARGE_QUESTION) this.ownLarge.set(id, approval);
    if (approved !== undefined) await this.decide(id, approved);
  }

  async list(): Promise<PendingApproval[]> {
    const rows = await this.redis.send(async (client) => {
      const ids = await client.zrange(this.redis.key('approvals'), '0', '-1');
      return Promise.all(
        ids.map((id) => client.hmget(this.keys(id)[0], 'question', 'approved', 'askedAt')),
      );
    });
    return rows
      .sort((a, b) => Number(a[2]) - Number(b[2]))
      .flatMap((row) => (row[1] === null ? (read(row) ?? []) : []));
  }

  async get(id: string): Promise<PendingApproval | undefined> {
    const own = this.ownLarge.get(id);
    const fields = await this.redis.send((client) =>
      client.hmget(this.keys(id)[0], own ? 'askedAt' : 'question', 'approved'),
    );
    return read(fields, own);
  }

  async decide(id: string, approved: boolean): Promise<boolean> {
    return (await this.redis.run(DECIDE, this.keys(id), [id, String(approved)])) === 1;
  }

  async take(id: string): Promise<PendingApproval | undefined> {
    this.ownLarge.delete(id);
    const take = () => this.redis.run(TAKE, this.keys(id), [id]);
    return read(
      await take().catch((thrown: unknown) => {
        // Its call fails, so nobody should be left to decide it.
        this.redis.persist(take).catch(() => undefined);
        throw thrown;
      }),
    );
  }

  private keys(id: string): [string, string] {
    return [this.redis.key(`approval:${id}`), this.redis.key('approvals')];
  }
}

function read([question, approved]: Fields, known?: PendingApproval): PendingApproval | undefined {
  if (!question) return undefined;
  const approval = known ?? (JSON.parse(question) as PendingApproval);
  return approved ? { ...approval, approved: approved === 'true' } : approval;
}

/** The input is stored only to be shown, so what JSON cannot hold is described. */
function showable(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const original = this[key];
  if (isUint8Array(original)) return `(${original.length} bytes)`;
  return typeof value === 'bigint' ? value.toString() : value;
}
