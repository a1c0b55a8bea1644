import fc from 'fast-check';
import { ByteOrder } from './config.js';
import { decodeRegisters, encodeRegisters } from './register-codec.js';

it.each([
  ['float32', 'ABCD', 123.456, '42f6e979'],
  ['float32', 'CDAB', 123.456, 'e97942f6'],
  ['float32', 'BADC', 123.456, 'f64279e9'],
  ['float32', 'DCBA', 123.456, '79e9f642'],
  ['uint64', 'CDAB', 0x0102030405060708n, '0708050603040102'],
  ['uint64', 'BADC', 0x0102030405060708n, '0201040306050807'],
  ['int64', 'DCBA', -2n, 'feffffffffffffff'],
  ['float64', 'ABCD', 1.5, '3ff8000000000000'],
  ['int32', 'CDAB', -2, 'fffeffff'],
  ['int16', 'CDAB', -2, 'fffe'],
  ['uint16', 'DCBA', 0x0102, '0201'],
  ['string', 'CDAB', 'abc', '61626300'],
  ['string', 'BADC', 'abc', '62610063'],
])('keeps a %s in order %s', (type, order, raw, hex) => {
  const point = { name: 'p', type, order, size: hex.length / 4 };
  expect(encodeRegisters(point, raw).toString('hex')).toBe(hex);
  expect(decodeRegisters(point, Buffer.from(hex, 'hex'))).toBe(raw);
});

it('encodes what it decoded to the same bytes', () => {
  const types = fc.constantFrom(['int16', 1], ['uint32', 2], ['float32', 2], ['int64', 4]);
  const bytes = fc.uint8Array({ minLength: 8, maxLength: 8 });
  fc.assert(
    fc.property(types, fc.constantFrom(...ByteOrder.options), bytes, ([type, size], order, all) => {
      const wire = Buffer.from(all.subarray(0, size * 2));
      const raw = decodeRegisters({ type, order, size }, wire);
      fc.pre(!Number.isNaN(raw) && !Object.is(raw, 0));
      expect(encodeRegisters({ type, order, size }, raw)).toEqual(wire);
    }),
    { seed: 1, numRuns: 300 },
  );
});

it('never cuts or garbles a string', () => {
  const point = { name: 'p', type: 'string', order: 'ABCD', size: 2 };
  for (const text of ['abcde', 'abcé', 'a\0b', '\ud800'])
    expect(() => encodeRegisters(point, text)).toThrow('at most 4 bytes');
  expect(decodeRegisters(point, Buffer.from('61ff0000', 'hex')).code).toBe('DEVICE_ERROR');
});
