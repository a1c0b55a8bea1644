import { execFile } from 'node:child_process';
import type { SkillError } from '@agent-skills/contracts';
import { configError, deviceError } from '../errors.js';
import { MOST_PICTURE_BYTES, wholePicture, type Picture } from './picture.js';

export const AS_JPEG = ['-c:v', 'mjpeg', '-q:v', '4', '-pix_fmt', 'yuvj420p', '-threads', '1'];

/** A filter that fits a picture into a square, and never enlarges it. */
export function fitInto(size: number): string {
  return `scale='min(${size},iw)':'min(${size},ih)':force_original_aspect_ratio=decrease`;
}

export function missingFfmpeg(program: string): SkillError {
  return configError(
    `This camera needs ffmpeg, and "${program}" cannot be started. Install it with: sudo apt install ffmpeg`,
    'If it is not on the path, name it in ffmpegPath.',
  );
}

export function shrink(
  picture: Picture,
  size: number,
  { program, signal }: { program: string; signal: AbortSignal },
): Promise<Picture> {
  const format = picture.mediaType === 'image/png' ? 'png_pipe' : 'jpeg_pipe';
  const input = ['-v', 'error', '-xerror', '-err_detect', 'explode', '-f', format, '-i', 'pipe:0'];
  const output = ['-frames:v', '1', '-vf', fitInto(size), ...AS_JPEG, '-f', 'mjpeg', 'pipe:1'];
  const options = { signal, killSignal: 'SIGKILL', maxBuffer: MOST_PICTURE_BYTES } as const;
  return new Promise((resolve, reject) => {
    const args = [...input, ...output];
    const child = execFile(program, args, { ...options, encoding: 'buffer' }, (error, stdout) => {
      const smaller = error ? undefined : wholePicture(stdout);
      if (smaller) resolve(smaller);
      else reject(error?.syscall ? missingFfmpeg(program) : deviceError('The picture is damaged.'));
    });
    child.stdin?.on('error', () => undefined).end(picture.bytes);
  });
}
