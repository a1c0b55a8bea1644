import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, requireProgram, scratchFolder, ServerProcess } from '../core/index.js';

export const mediamtxPrograms = ['mediamtx', 'ffmpeg'];

export interface FeedOptions {
  /** An ffmpeg source, such as `testsrc=size=640x360:rate=25`. */
  readonly source: string;
  readonly codec?: 'libx264' | 'libx265';
  readonly framesPerKeyFrame: number;
}

/** An RTSP server, whose streams anyone may publish and `viewer` may watch. */
export async function startRtsp() {
  const folder = scratchFolder('rtsp');
  const port = await freePort();
  const login = { username: 'viewer', password: 'p@ss#word' };
  const settings = {
    rtspAddress: `127.0.0.1:${port}`,
    rtspTransports: ['tcp'],
    ...{ rtmp: false, hls: false, webrtc: false, srt: false },
    authInternalUsers: [
      { user: 'any', permissions: [{ action: 'publish' }] },
      { user: login.username, pass: login.password, permissions: [{ action: 'read' }] },
    ],
    paths: { all_others: {} },
  };
  writeFileSync(join(folder, 'mediamtx.yml'), JSON.stringify(settings));
  const server = await new ServerProcess({
    program: 'mediamtx',
    args: ['mediamtx.yml'],
    cwd: folder,
    ready: port,
    folder,
  }).start();
  const feeders: ServerProcess[] = [];

  /** Encodes one group of pictures, and publishes it in a loop. */
  async function feed(name: string, { source, codec = 'libx264', framesPerKeyFrame }: FeedOptions) {
    const [clip, frames] = [join(folder, `${name}.mp4`), String(framesPerKeyFrame)];
    const encode = [
      ...['-f', 'lavfi', '-i', source, '-frames:v', frames, '-g', frames, '-bf', '0'],
      ...[
        '-c:v',
        codec,
        '-preset',
        'ultrafast',
        '-tune',
        'zerolatency',
        '-pix_fmt',
        'yuv420p',
        clip,
      ],
    ];
    execFileSync(requireProgram('ffmpeg'), encode, { stdio: 'ignore' });
    const url = `rtsp://127.0.0.1:${port}/${name}`;
    const feeder = new ServerProcess({
      program: 'ffmpeg',
      args: [
        ...['-re', '-stream_loop', '-1', '-i', clip, '-c', 'copy'],
        ...['-f', 'rtsp', '-rtsp_transport', 'tcp', url],
      ],
      ready: /frame=/,
    });
    feeders.push(feeder);
    return { url, feeder: await feeder.start() };
  }

  const stop = async () => {
    await Promise.all(feeders.map((feeder) => feeder.stop()));
    await server.stop();
  };
  return { port, login, server, feed, stop };
}
