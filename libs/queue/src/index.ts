export { readRedisConfig, RedisConfig } from './config.js';
export { connectRedis, type RedisOptions, type SharedState } from './connect-redis.js';
export type { Job, JobRequest } from './jobs/job.js';
export type { JobQueue } from './jobs/job-queue.js';
export type { Usage } from './stores/usage-store.js';
