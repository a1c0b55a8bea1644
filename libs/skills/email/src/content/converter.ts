import { SkillError, type SkillContext } from '@agent-skills/contracts';
import { WorkerPool } from '@agent-skills/kit/workers';
import { onFirstUse } from '../on-first-use.js';
import type { Body, Conversion } from './body.js';
import type { ConvertTasks } from './convert-worker.js';

/** Longer content would hold up the event loop for tens of milliseconds. */
const LONGEST_INLINE = 64_000;

const inline = onFirstUse(() => import('./convert.js'));

/** Converts HTML and Markdown: ordinary mail in place, and long mail on a thread that an abort ends. */
export class Converter {
  private readonly pool = new WorkerPool<ConvertTasks>({
    entry: new URL('../../dist/content/convert-worker.js', import.meta.url),
    size: 2,
    crashError: (cause) =>
      new SkillError('INTERNAL_ERROR', 'The thread that converts HTML ended.', { cause }),
    memoryError: (cause) =>
      new SkillError('LIMIT_EXCEEDED', 'The HTML needs too much memory.', { cause }),
  });

  async convert(conversion: Conversion, call: Pick<SkillContext, 'signal'>): Promise<Body> {
    if (conversion.content.length <= LONGEST_INLINE) return (await inline()).convert(conversion);
    return this.pool.run('convert', conversion, call.signal);
  }

  close(): Promise<void> {
    return this.pool.close();
  }
}
