import fc from 'fast-check';
import { WeightCollector } from '../train/weight-collector.js';
import { WeightMatrix } from './weight-matrix.js';

const WIDTH = 13;
const row = fc.dictionary(fc.nat(WIDTH - 1).map(String), fc.integer({ min: -100, max: 100 }), {
  maxKeys: WIDTH,
});

it('multiplies like a plain matrix, whether its rows are short or long', () => {
  fc.assert(
    fc.property(fc.array(row, { maxLength: 20 }), (rows) => {
      const collector = new WeightCollector(500, new Float32Array(rows.length).fill(1), 0.5);
      rows.forEach((weights, id) =>
        Object.entries(weights).forEach(([column, weight]) =>
          collector.add(id, Number(column), weight),
        ),
      );
      const matrix = new WeightMatrix(collector.finish(), WIDTH);
      const ids = rows.map((_, id) => id);
      const sums = new Float64Array(WIDTH);
      matrix.multiply({ ids, values: ids.map((id) => 1 - id / 32) }, sums);
      sums.forEach((sum, column) => {
        for (const id of ids)
          expect(Math.abs(matrix.get(id, column) - (rows[id][column] ?? 0))).toBeLessThan(0.8);
        expect(sum).toBeCloseTo(
          ids.reduce((total, id) => total + (1 - id / 32) * matrix.get(id, column), 0),
          2,
        );
      });
    }),
    { seed: 1, numRuns: 30 },
  );
});
