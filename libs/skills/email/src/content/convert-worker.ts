import { serveTasks } from '@agent-skills/kit/serve-tasks';
import { convert } from './convert.js';

const tasks = { convert };
export type ConvertTasks = typeof tasks;

serveTasks(tasks);
