export interface Picture {
  readonly bytes: Buffer;
  readonly mediaType: 'image/jpeg' | 'image/png';
  readonly width: number;
  readonly height: number;
}

export interface Frame extends Picture {
  readonly time: number;
}

export interface FrameSource {
  /** A whole frame that arrived after this time. */
  frameAfter(time: number, signal: AbortSignal): Promise<Frame>;
  close(): Promise<void>;
}

export const MOST_PICTURE_BYTES = 32 * 1024 * 1024;

const PNG_START = Buffer.from('89504e470d0a1a0a', 'hex');
const PNG_END = Buffer.from('49454e44ae426082', 'hex');
const JPEG_END = Buffer.of(0xff, 0xd9);
const START_OF_SCAN = 0xda;
const START_OF_FRAME = new Set([0xc0, 0xc1, 0xc2]);

/** The picture, if it is a JPEG or PNG that runs to its end mark. */
export function wholePicture(bytes: Buffer): Picture | undefined {
  if (!bytes.subarray(0, PNG_START.length).equals(PNG_START)) return wholeJpeg(bytes);
  if (bytes.lastIndexOf(PNG_END) < 24) return undefined;
  const [width, height] = [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
  return { bytes, mediaType: 'image/png', width, height };
}

// Segments are stepped over, since an embedded thumbnail has a size and an end mark of its own.
function wholeJpeg(bytes: Buffer): Picture | undefined {
  if (bytes[0] !== 0xff || bytes[1] !== 0xd8) return undefined;
  let size: { width: number; height: number } | undefined;
  for (let at = 2; at + 9 <= bytes.length && bytes[at] === 0xff;) {
    const marker = bytes.readUInt8(at + 1);
    if (marker === START_OF_SCAN)
      return size && bytes.includes(JPEG_END, at)
        ? { bytes, mediaType: 'image/jpeg', ...size }
        : undefined;
    if (START_OF_FRAME.has(marker))
      size = { height: bytes.readUInt16BE(at + 5), width: bytes.readUInt16BE(at + 7) };
    at += marker === 0xff ? 1 : 2 + bytes.readUInt16BE(at + 2);
  }
  return undefined;
}
