export { readRedisConfig, RedisConfig } from './config.js';
export { connectRedis, type RedisOptions, type SharedState } from './connect-redis.js';
export type { Job, JobRequest } from '@agent-skills/runtime';
export type { JobQueue } from './jobs/job-queue.js';
