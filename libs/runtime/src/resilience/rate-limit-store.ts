import type { RateLimit } from '@agent-skills/contracts';
import { RateLimiter, type Reservation } from '@agent-skills/kit/rate-limit';
import type { Awaitable } from '../call/wait.js';

export interface RateLimitStore {
  /** Takes the next turn under this key if it comes within `maxWaitMs`. Keys come from configuration. */
  reserve(key: string, limit: RateLimit, maxWaitMs: number): Awaitable<Reservation>;
}

export class MemoryRateLimitStore implements RateLimitStore {
  private readonly limiters = new Map<string, RateLimiter>();

  reserve(key: string, limit: RateLimit, maxWaitMs: number): Reservation {
    let limiter = this.limiters.get(key);
    if (!limiter) this.limiters.set(key, (limiter = new RateLimiter(limit)));
    return limiter.reserve(maxWaitMs);
  }
}
