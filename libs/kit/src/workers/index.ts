export { FairQueue } from './fair-queue.js';
export { WorkerPool, type PoolOptions } from './worker-pool.js';
