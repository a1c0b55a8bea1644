import { SkillError, type SkillContext } from '@agent-skills/contracts';
import { WorkerPool } from '@agent-skills/kit/workers';
import type { Bounded } from './bound.js';
import { shapeBody, type ShapeJob } from './shape-body.js';
import type { ShapeTasks } from './shape-worker.js';

const MOST_BYTES_IN_PLACE = 1024 * 1024;

/** Shapes ordinary bodies in place, and the rest on a thread that the deadline can end. */
export class Shaper {
  private readonly pool = new WorkerPool<ShapeTasks>({
    entry: new URL('../../dist/response/shape-worker.js', import.meta.url),
    size: 2,
    crashError: (cause) =>
      new SkillError('LIMIT_EXCEEDED', 'Processing the body needs too much memory.', {
        hint: 'Ask the server for less, or use a simpler "select".',
        cause,
      }),
  });

  shape(job: ShapeJob, context: Pick<SkillContext, 'signal'>): Bounded | Promise<Bounded> {
    // A large body that is returned whole would cost more to copy back than to parse here.
    const isLarge = job.bytes.length > Math.max(MOST_BYTES_IN_PLACE, 4 * job.maxChars);
    return isLarge || job.markdown || job.select !== undefined
      ? this.pool.run('shape', job, context.signal)
      : shapeBody(job);
  }

  close(): Promise<void> {
    return this.pool.close();
  }
}
