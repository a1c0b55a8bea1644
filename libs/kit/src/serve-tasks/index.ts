// Apart from `workers`, so that a thread starts without loading the contracts.
export { serveTasks } from './serve-tasks.js';
