import { EventEmitter } from 'node:events';
import fc from 'fast-check';
import { RowTap } from './row-tap.js';

const int = (value, bytes) => {
  const buffer = Buffer.alloc(bytes);
  buffer.writeIntBE(value, 0, bytes);
  return buffer;
};
const message = (kind, body) => Buffer.concat([Buffer.from(kind), int(body.length + 4, 4), body]);
const cellBytes = (cell) =>
  cell === null ? [int(-1, 4)] : [int(Buffer.byteLength(cell), 4), Buffer.from(cell)];
const dataRow = (cells) =>
  message('D', Buffer.concat([int(cells.length, 2), ...cells.flatMap(cellBytes)]));

it('takes out the same rows, and passes on the same rest, however the bytes are split', () => {
  const cell = fc.option(fc.oneof(fc.string({ maxLength: 80 }), fc.string({ unit: 'grapheme' })));
  const rowsAndCuts = [
    fc.array(fc.array(cell, { maxLength: 4 })),
    fc.array(fc.integer({ min: 1, max: 40 }), { maxLength: 30 }),
  ];
  fc.assert(
    fc.property(...rowsAndCuts, (rows, cuts) => {
      const before = Buffer.concat([dataRow(['guard']), message('T', Buffer.from('DD'))]);
      const after = Buffer.concat([
        message('C', Buffer.alloc(0)),
        dataRow(['guard']),
        message('Z', Buffer.from('I')),
      ]);
      const taken = [];
      let passed = Buffer.alloc(0);
      const stream = new EventEmitter().on('data', (chunk) => {
        passed = Buffer.concat([passed, chunk]);
        tap.onRow = passed.length === before.length ? (row) => taken.push(row) > 0 : undefined;
      });
      const tap = new RowTap(stream, () => taken.push('too large'));
      let rest = Buffer.concat([before, ...rows.map(dataRow), after]);
      for (const length of [...cuts, rest.length]) {
        if (rest.length > 0) stream.emit('data', rest.subarray(0, length));
        rest = rest.subarray(length);
      }
      expect(taken).toEqual(rows);
      expect(passed.equals(Buffer.concat([before, after]))).toBe(true);
    }),
    { seed: 5, numRuns: 300 },
  );
});
