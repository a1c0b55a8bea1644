import { resolve } from 'node:path';
import type { StreamConfig } from './config.js';
import { urlWithLogin } from './login.js';

export interface StreamInput {
  readonly arguments: readonly string[];
  readonly stdin: string;
}

const RTSP_OPTIONS = [
  // UDP loses packets, and each loss spoils all frames up to the next key frame.
  'rtsp_transport tcp',
  'allowed_media_types video',
  // A busy camera skips packets even on TCP, which ffmpeg reports only if it has a queue.
  'reorder_queue_size 2',
  'probesize 32',
  'fpsprobesize 0',
];

/** Before version 5, ffmpeg takes no options in a playlist, and says this. */
export const OPTIONS_REFUSED = /unknown keyword/;

export function streamInput(
  config: StreamConfig,
  { baseDir, takesOptions }: { baseDir: string; takesOptions: boolean },
): StreamInput {
  if (config.protocol === 'rtsp') return playlist(urlWithLogin(config), takesOptions);
  const { path, videoSize, inputFormat } = config;
  return {
    arguments: [
      ...(videoSize ? ['-video_size', videoSize] : []),
      ...(inputFormat ? ['-input_format', inputFormat] : []),
      ...['-f', 'v4l2', '-i', resolve(baseDir, path)],
    ],
    stdin: '',
  };
}

/** Every user of a machine can list a program's arguments, so the URL goes through its input. */
function playlist(url: URL, takesOptions: boolean): StreamInput {
  const lines = [
    `file '${url.href.replaceAll("'", String.raw`'\''`)}'`,
    ...(takesOptions ? RTSP_OPTIONS.map((option) => `option ${option}`) : []),
  ];
  return {
    arguments: [
      ...['-f', 'concat', '-safe', '0', '-auto_convert', '0'],
      ...['-protocol_whitelist', 'pipe,tcp,tls,udp,rtp,srtp', '-i', 'pipe:0'],
    ],
    stdin: `${lines.join('\n')}\n`,
  };
}
