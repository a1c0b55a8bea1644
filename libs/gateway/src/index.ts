export type * from './api.js';
export {
  createKey,
  generateKey,
  listKeys,
  revokeKey,
  type KeyInfo,
  type KeyRequest,
} from './access/manage-keys.js';
export { GatewayConfig, readGatewayConfig } from './config.js';
export type { Job, JobQueue, JobRequest } from './jobs/job-queue.js';
export type { GatewayOptions } from './options.js';
export { startGateway, type Gateway } from './start-gateway.js';
export { countUsage } from './usage/count-usage.js';
export type { Usage, UsageQuery, UsageStore } from './usage/usage-store.js';
