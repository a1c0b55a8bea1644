import { LongNumber, parseExactJson } from '@agent-skills/kit/exact-json';
import { hashInput } from './hash-input.js';

const long = '9007199254740993';
const large = 'a'.repeat(100_000);

class Money {
  #cents;
  constructor(cents) {
    this.#cents = cents;
  }
  toJSON() {
    return this.#cents;
  }
}

it('tells different inputs apart', () => {
  const inputs = [
    ...[[long], parseExactJson(`[${long}]`), { id: long }, parseExactJson(`{"id":${long}}`)],
    ...[new Money(1), new Money(2), {}, [], '', null, undefined, 1, '1', 1n, true, 'true'],
    ...[['a', 'b'], ['ab'], ['a1:b'], [['a'], 'b'], { a: 'b' }, [1, 2], [12], '1:a', 'a'],
    ...['\ud800', '\ud801', '\ufffd', '"\\ud800"', ['\ud83d', '\ude00'], ['😀']],
    ...[large, `${large}b`, [large, 'b'], ['b', large], Buffer.from('a'), Buffer.from('b')],
    ...[new Map([['a', 1]]), new Map([['a', 2]]), new Date(0), new Date(1)],
  ];
  expect(new Set(inputs.map(hashInput)).size).toBe(inputs.length);
});

it.each([
  [
    { a: large, b: [1], c: undefined },
    { b: [1], a: large },
  ],
  [[new LongNumber(long)], parseExactJson(`[${long}]`)],
  [new Date(0), '1970-01-01T00:00:00.000Z'],
  [Buffer.from([1]), Uint8Array.of(1)],
])('takes the pair %# for equal', (one, other) => {
  expect(hashInput(one)).toBe(hashInput(other));
});
