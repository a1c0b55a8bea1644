import { randomBytes } from 'node:crypto';
import { inPieces, sliceText } from './index.js';

it('cuts text between characters', () => {
  expect([1, 2, 3, 9].map((length) => sliceText('-a😀b', 1, length))).toEqual([
    'a',
    'a',
    'a😀',
    'a😀b',
  ]);
});

it('gives every byte once', async () => {
  const [bytes, pieces] = [randomBytes(150_000), []];
  for await (const piece of inPieces(bytes)) pieces.push(piece);
  expect([pieces.length, Buffer.concat(pieces).equals(bytes)]).toEqual([3, true]);
});
