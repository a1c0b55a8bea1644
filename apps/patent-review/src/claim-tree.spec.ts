import fc from 'fast-check';
import { claim } from '../test/reports.js';
import { claimFamilies } from './claim-tree.js';

const shape = (claims) =>
  claimFamilies(claims).map(({ nodes }) =>
    nodes.map(({ claim, depth, column }) => [claim.number, depth, column]),
  );

it('centres a claim over its children, and hangs a multiple one under its first parent', () => {
  expect(shape([claim(1), claim(2, [1]), claim(3, [1, 2]), claim(4, [3]), claim(5)])).toEqual([
    [
      [1, 0, 0.5],
      [2, 1, 0],
      [3, 1, 1],
      [4, 2, 1],
    ],
    [[5, 0, 0]],
  ]);
});

it('passes over canceled parents', () => {
  const claims = [claim(1, [], { canceled: true }), claim(2, [1]), claim(3, [1, 2])];
  expect(shape(claims)).toEqual([
    [
      [2, 0, 0],
      [3, 1, 0],
    ],
  ]);
});

it('draws each live claim once and clear of the others, whatever they refer to', () => {
  const references = fc.array(fc.integer({ min: 1, max: 30 }), { maxLength: 3 });
  const rows = fc.array(fc.tuple(references, fc.nat(9)), { maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(rows, (given) => {
      const claims = given.map(([dependsOn, die], at) =>
        claim(at + 1, dependsOn, { canceled: die === 0 }),
      );
      const families = shape(claims);
      expect(
        families
          .flat()
          .map(([number]) => number)
          .sort((a, b) => a - b),
      ).toEqual(claims.filter(({ canceled }) => !canceled).map(({ number }) => number));
      const collisions = families.flatMap((nodes) =>
        nodes.filter((a) =>
          nodes.some((b) => a !== b && a[1] === b[1] && Math.abs(a[2] - b[2]) < 1),
        ),
      );
      expect(collisions).toEqual([]);
    }),
    { seed: 1 },
  );
});
