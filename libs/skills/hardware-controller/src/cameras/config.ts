import { z } from 'zod';
import { deviceFields, Milliseconds } from '../devices/device-config.js';

export const PictureSize = z.int().min(64).max(4096);

const cameraFields = {
  // A stream must reach its next key frame, which some cameras send only every ten seconds.
  ...deviceFields(15_000),
  maxSize: PictureSize.default(1280).describe('The longer side of a picture, in pixels.'),
};
const keepWarmMs = Milliseconds.default(30_000).describe('How long the stream stays open unused.');
const login = { username: z.string().optional(), password: z.string().optional() };

export const RtspConfig = z.object({
  protocol: z.literal('rtsp'),
  url: z.url({ protocol: /^rtsps?$/, error: 'expected a URL such as rtsp://camera/stream' }),
  ...login,
  ...cameraFields,
  keepWarmMs,
});

export const V4l2Config = z.object({
  protocol: z.literal('v4l2'),
  path: z.string().min(1).default('/dev/video0'),
  videoSize: z
    .string()
    .regex(/^\d+x\d+$/, 'expected a size such as 1280x720')
    .optional(),
  inputFormat: z.string().optional().describe('Such as mjpeg or yuyv422.'),
  ...cameraFields,
  keepWarmMs,
});

export const SnapshotConfig = z.object({
  protocol: z.literal('http-snapshot'),
  url: z.url({ protocol: /^https?$/, error: 'expected a URL such as http://camera/still.jpg' }),
  ...login,
  ...cameraFields,
});
export type SnapshotConfig = z.output<typeof SnapshotConfig>;

export type StreamConfig = z.output<typeof RtspConfig> | z.output<typeof V4l2Config>;
export type CameraConfig = StreamConfig | SnapshotConfig;
