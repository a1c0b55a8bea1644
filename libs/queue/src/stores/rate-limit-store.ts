import type { RateLimit } from '@agent-skills/contracts';
import type { RateLimitStore } from '@agent-skills/runtime';
import type { Connection } from '../redis/connection.js';
import { script } from '../redis/script.js';

// The list holds the start times that still count, oldest first. Some may lie ahead.
const RESERVE = script<[granted: 0 | 1, waitMs: number]>(`
local max, perMs, maxWaitMs = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])
for _ = 1, 8 do
  local oldest = call('LINDEX', KEYS[1], 0)
  if not oldest or oldest + perMs > now then break end
  call('LPOP', KEYS[1])
end
local index = call('LLEN', KEYS[1]) - max
local waitMs = index < 0 and 0 or math.max(0, call('LINDEX', KEYS[1], index) + perMs - now)
if waitMs > maxWaitMs then return { 0, waitMs } end
call('RPUSH', KEYS[1], now + waitMs)
if index >= 0 then call('LTRIM', KEYS[1], index + 1, -1) end
call('PEXPIRE', KEYS[1], waitMs + perMs)
return { 1, waitMs }`);

/** Lets at most `max` calls start in any `perMs` milliseconds, on all machines together. */
export class RedisRateLimitStore implements RateLimitStore {
  constructor(private readonly redis: Connection) {}

  async reserve(key: string, { max, perMs }: RateLimit, maxWaitMs: number) {
    const args = [max, Math.ceil(perMs), Math.min(maxWaitMs, Number.MAX_SAFE_INTEGER)];
    const [granted, waitMs] = await this.redis.run(RESERVE, [this.redis.key(`rate:${key}`)], args);
    return { granted: granted === 1, waitMs };
  }
}
