import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { SkillError } from '@agent-skills/contracts';
import { Pool, type Cancellable, type Connection } from '../connections/pool.js';
import { onFirstUse } from '../on-first-use.js';
import type { Body, Conversion } from './body.js';
import type { WorkerReply } from './convert-worker.js';

/** Longer content would hold up the event loop for tens of milliseconds. */
const LONGEST_INLINE = 64_000;
const MAX_THREADS = 2;

const inline = onFirstUse(() => import('./convert.js'));

/** Converts HTML and Markdown: ordinary mail in place, and long mail on a thread that an abort ends. */
export class Converter {
  private readonly pool = new Pool(() => Promise.resolve(new Thread()), MAX_THREADS);

  async convert(conversion: Conversion, call: Cancellable): Promise<Body> {
    if (conversion.content.length <= LONGEST_INLINE) return (await inline()).convert(conversion);
    return this.pool.use(call, (thread) => thread.convert(conversion));
  }

  close(): Promise<void> {
    return this.pool.close();
  }
}

class Thread implements Connection {
  private readonly ended = new AbortController();
  private readonly worker = new Worker(
    new URL('../../dist/content/convert-worker.js', import.meta.url),
    {
      execArgv: [],
    },
  ).on('error', (error) => this.ended.abort(error));

  get alive(): boolean {
    return !this.ended.signal.aborted;
  }

  open(): Promise<void> {
    return Promise.resolve();
  }

  async convert(conversion: Conversion): Promise<Body> {
    this.worker.postMessage(conversion);
    const [reply] = (await once(this.worker, 'message', { signal: this.ended.signal })) as [
      WorkerReply,
    ];
    if ('body' in reply) return reply.body;
    throw new SkillError(reply.code, reply.message, { hint: reply.hint });
  }

  hold(held: boolean): void {
    this.worker[held ? 'ref' : 'unref']();
  }

  destroy(): void {
    this.ended.abort();
    void this.worker.terminate();
  }

  end(): void {
    this.destroy();
  }
}
