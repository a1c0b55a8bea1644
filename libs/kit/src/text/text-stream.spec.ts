import { Readable } from 'node:stream';
import { decodeTextStream } from './index.js';

async function decode(bytes, options) {
  const pieces = [bytes.subarray(0, 5), bytes.subarray(5)];
  let text = '';
  for await (const piece of decodeTextStream(Readable.from(pieces), options)) text += piece;
  return text;
}

test.each(['utf8', 'utf16le'])(
  '%s with a byte order mark, cut inside a character',
  async (encoding) => {
    expect(await decode(Buffer.from('\ufeff日本語', encoding))).toBe('日本語');
  },
);

test('other bytes need their encoding named', async () => {
  const bytes = Buffer.from('price \x80', 'latin1');
  expect(await decode(bytes, { encoding: 'windows-1252' })).toBe('price €');
  await expect(decode(bytes)).rejects.toThrow('cannot be read as utf-8');
});
