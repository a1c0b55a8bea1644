import fc from 'fast-check';
import { planReads } from './read-plan.js';

const limits = { readable: [], maxRegistersPerRead: 125, maxBitsPerRead: 2000 };
const at = (address, size = 1, table = 'holding') => ({ table, address, size });
const spans = (points, given?) =>
  planReads(points, { ...limits, ...given }).map(({ address, size }) => [address, size]);

it('crosses a gap only inside readable ranges of the same table', () => {
  const points = [at(13), at(10), at(12)];
  const range = (table) => ({ readable: [{ table, from: 11, to: 11 }] });
  expect(spans(points, range('input'))).toEqual([
    [10, 1],
    [12, 2],
  ]);
  expect(spans(points, range('holding'))).toEqual([[10, 4]]);
});

it("keeps to the protocol's limits without splitting a point", () => {
  expect(spans(Array.from({ length: 63 }, (_, n) => at(n * 2, 2)))).toEqual([
    [0, 124],
    [124, 2],
  ]);
  expect(spans(Array.from({ length: 2001 }, (_, n) => at(n, 1, 'coil')))).toHaveLength(2);
});

it('covers each point once, touches nothing undeclared, and leaves nothing to merge', () => {
  const points = fc.array(fc.tuple(fc.nat(80), fc.constantFrom(1, 2, 4)), { maxLength: 30 });
  const ranges = fc.array(fc.tuple(fc.nat(80), fc.nat(20)), { maxLength: 3 });
  const cells = ({ address, size }) => Array.from({ length: size }, (_, n) => address + n);
  fc.assert(
    fc.property(points, ranges, (given, declared) => {
      const all = given.map(([address, size]) => at(address, size));
      const readable = declared.map(([from, n]) => ({ table: 'holding', from, to: from + n }));
      const safe = new Set(
        [...all, ...declared.map(([from, n]) => at(from, n + 1))].flatMap(cells),
      );
      const blocks = planReads(all, { ...limits, readable, maxRegistersPerRead: 16 });
      const isLegal = (span) => span.size <= 16 && cells(span).every((cell) => safe.has(cell));
      expect(blocks.flatMap((block) => block.points)).toHaveLength(all.length);
      blocks.forEach((block, n) => {
        expect(isLegal(block)).toBe(true);
        expect(cells(block)).toEqual(expect.arrayContaining(block.points.flatMap(cells)));
        const next = blocks[n + 1];
        if (next)
          expect(isLegal(at(block.address, next.address + next.size - block.address))).toBe(false);
      });
    }),
    { seed: 1, numRuns: 200 },
  );
});
