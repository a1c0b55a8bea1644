export type * from './api.js';
export type { Job, JobQueue, JobRequest } from './jobs/job-queue.js';
export type { Usage, UsageQuery, UsageStore } from './usage/usage-store.js';
