export { RateLimiter, rateLimitError, type Reservation } from './rate-limiter.js';
