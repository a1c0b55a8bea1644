import { resolve } from 'node:path';
import { answerOf } from '../devices/waiting.js';
import type { StreamConfig } from './config.js';
import { FfmpegStream } from './ffmpeg-stream.js';
import { urlWithLogin } from './login.js';
import type { Frame, FrameSource } from './picture.js';

/** A USB camera's first frames are dark, while it finds its exposure. */
const EXPOSURE_SECONDS = 0.5;

/** Keeps a camera's stream open between captures, and opens it anew when it ends or stalls. */
export class WarmStream implements FrameSource {
  private stream: FfmpegStream | undefined;
  private users = 0;
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly name: string,
    private readonly config: StreamConfig,
    private readonly program: string,
    private readonly baseDir: string,
  ) {}

  async frameAfter(time: number, signal: AbortSignal): Promise<Frame> {
    const { keepWarmMs, responseTimeoutMs: timeoutMs } = this.config;
    signal.throwIfAborted();
    if (!this.stream || this.stream.failure) this.stream = this.open();
    const { stream } = this;
    clearTimeout(this.idleTimer);
    this.users += 1;
    try {
      const peer = `The camera ${this.name}`;
      return await answerOf(stream.frameAfter(time, signal), { peer, timeoutMs, signal });
    } catch (thrown) {
      if (!signal.aborted || this.users === 1) void stream.close();
      throw thrown;
    } finally {
      if (--this.users === 0)
        this.idleTimer = setTimeout(() => void this.close(), keepWarmMs).unref();
    }
  }

  async close(): Promise<void> {
    clearTimeout(this.idleTimer);
    await this.stream?.close();
  }

  private open(): FfmpegStream {
    const { name, program, config } = this;
    const skipSeconds = config.protocol === 'v4l2' ? EXPOSURE_SECONDS : 0;
    const input = inputArguments(config, this.baseDir);
    return new FfmpegStream({ name, program, input, maxSize: config.maxSize, skipSeconds });
  }
}

function inputArguments(config: StreamConfig, baseDir: string): string[] {
  if (config.protocol === 'rtsp') {
    // UDP loses packets, and each loss spoils all frames up to the next key frame.
    const options = ['-rtsp_transport', 'tcp', '-allowed_media_types', 'video'];
    // A busy camera skips packets even on TCP, which ffmpeg reports only if it has a queue.
    return [...options, '-reorder_queue_size', '2', '-i', urlWithLogin(config).href];
  }
  const { path, videoSize, inputFormat } = config;
  return [
    ...(videoSize ? ['-video_size', videoSize] : []),
    ...(inputFormat ? ['-input_format', inputFormat] : []),
    ...['-f', 'v4l2', '-i', resolve(baseDir, path)],
  ];
}
