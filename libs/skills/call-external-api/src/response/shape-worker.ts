import { serveTasks } from '@agent-skills/kit/serve-tasks';
import { toMarkdown } from './markdown.js';
import { select } from './select.js';
import { shapeBody, type ShapeJob } from './shape-body.js';

const tasks = { shape: (job: ShapeJob) => shapeBody(job, { select, toMarkdown }) };
export type ShapeTasks = typeof tasks;

serveTasks(tasks);
