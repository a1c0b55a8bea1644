import { spawn, type ChildProcessByStdio } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { unreachable } from '../errors.js';
import { AS_JPEG, fitInto, missingFfmpeg } from './ffmpeg.js';
import { FrameJudge } from './frame-judge.js';
import { wholePicture, type Frame } from './picture.js';
import { OPTIONS_REFUSED, type StreamInput } from './stream-input.js';

export interface StreamOptions {
  readonly name: string;
  readonly program: string;
  readonly input: StreamInput;
  readonly maxSize: number;
  /** How much of the stream's start to pass over. */
  readonly skipSeconds: number;
}

/** Only ten frames a second are encoded, so a warm stream costs little more than decoding. */
export const FRAME_GAP_MS = 100;
const PART_HEADER = /Content-length: (\d+)\r\n\r\n/i;

const running = new Set<FfmpegStream>();
function killAll(): void {
  for (const stream of running) void stream.close();
}

/** One ffmpeg process, and the latest whole frame that it has decoded. */
export class FfmpegStream {
  failure: Error | undefined;
  refusedOptions = false;
  private latest: Frame | undefined;
  private readonly child: ChildProcessByStdio<Writable, Readable, Readable>;
  private readonly ended: Promise<unknown>;
  private readonly changes = new EventEmitter().setMaxListeners(0);
  // Pictures and the verdicts on them come through two pipes, each in order.
  private readonly pictures: Buffer[] = [];
  private readonly verdicts: boolean[] = [];
  private unread: Buffer = Buffer.alloc(0);
  private lastComplaint = 'the stream ended';

  constructor(options: StreamOptions) {
    const { name, program, input } = options;
    const child = spawn(program, argumentsFor(options));
    child.stdin.on('error', () => undefined).end(input.stdin);
    this.child = child;
    child.unref();
    for (const pipe of [child.stdout, child.stderr]) if (pipe instanceof Socket) pipe.unref();
    if (running.add(this).size === 1) process.on('exit', killAll);
    child.on('error', () => (this.failure ??= missingFfmpeg(program)));
    this.ended = new Promise((resolve) => child.on('close', resolve)).then(() => {
      this.failure ??= unreachable(`The camera ${name} gives no picture: ${this.lastComplaint}.`);
      running.delete(this);
      if (running.size === 0) process.off('exit', killAll);
      this.changes.emit('change');
    });
    child.stdout.on('data', (chunk: Buffer) => this.receive(chunk));
    const judge = new FrameJudge();
    createInterface({ input: child.stderr }).on('line', (line) => {
      const verdict = judge.judge(line);
      if (verdict !== undefined) this.verdicts.push(verdict);
      if (OPTIONS_REFUSED.test(line) && input.stdin.includes('\noption '))
        this.refusedOptions = true;
      // The URL may hold a password or a token.
      const complaint = /\[(?:error|fatal)\] (.*)/
        .exec(line)?.[1]
        ?.replace(/\w+:\/\/\S+ ?|pipe:0: /g, '');
      if (complaint) this.lastComplaint = complaint.slice(0, 300).replace(/\.$/, '');
      this.pair();
    });
  }

  async frameAfter(time: number, signal: AbortSignal): Promise<Frame> {
    for (;;) {
      if (this.failure) throw this.failure;
      if (this.latest && this.latest.time > time) return this.latest;
      await once(this.changes, 'change', { signal });
    }
  }

  async close(): Promise<void> {
    this.failure ??= unreachable('The stream was closed.');
    this.child.ref();
    this.child.kill('SIGKILL');
    this.child.stdout.destroy();
    this.child.stderr.destroy();
    await this.ended;
  }

  private receive(chunk: Buffer): void {
    this.unread = Buffer.concat([this.unread, chunk]);
    for (let header; (header = PART_HEADER.exec(this.unread.toString('latin1', 0, 200)));) {
      const start = header.index + header[0].length;
      const end = start + Number(header[1]);
      if (this.unread.length < end) break;
      this.pictures.push(this.unread.subarray(start, end));
      this.unread = this.unread.subarray(end);
    }
    this.pair();
  }

  private pair(): void {
    while (this.pictures.length > 0 && this.verdicts.length > 0) {
      const bytes = this.pictures.shift();
      const picture = this.verdicts.shift() && bytes ? wholePicture(bytes) : undefined;
      if (!picture) continue;
      this.latest = { ...picture, time: Date.now() };
      this.changes.emit('change');
    }
  }
}

function argumentsFor({ input, maxSize, skipSeconds }: StreamOptions): string[] {
  // Each key frame after another kind is kept, since the judge must see it.
  const isDue = `not(between(t-prev_selected_t,0,${(0.95 * FRAME_GAP_MS) / 1000}))`;
  const isFirst = 'isnan(prev_selected_t)';
  const isNewKey = 'key*gt(n,ld(0))';
  const choice = `st(1,${isFirst}+${isDue}+${isNewKey});if(key,st(0,n+1));ld(1)`;
  const filters = [
    ...(skipSeconds > 0 ? [`trim=start=${skipSeconds}`] : []),
    `select='${choice}'`,
    fitInto(maxSize),
    'showinfo',
    'setpts=N/TB',
  ];
  return [
    ...['-hide_banner', '-nostdin', '-nostats', '-loglevel', 'repeat+level+info'],
    // Probing, and threads that each hold a frame, would only delay the picture.
    ...['-probesize', '32', '-fpsprobesize', '0', '-thread_type', 'slice', ...input.arguments],
    ...['-map', '0:v:0', '-vf', filters.join(','), '-vsync', 'passthrough', ...AS_JPEG],
    ...['-flush_packets', '1', '-f', 'mpjpeg', 'pipe:1'],
  ];
}
