import fc from 'fast-check';
import { ToolNames } from './index.js';

test('a dot becomes an underscore, and both spellings lead back', () => {
  const names = new ToolNames(['db.query', 'pdf.extractText']);
  expect(names.all).toEqual(['db_query', 'pdf_extractText']);
  expect(['db_query', 'db.query', 'db_drop'].map((name) => names.idOf(name))).toEqual([
    'db.query',
    'db.query',
    undefined,
  ]);
});

test('any ids get distinct, valid names that lead back, in whatever order they come', () => {
  const unit = fc.constantFrom('a', '.', '_', '-', '7', 'é', '表', 'x'.repeat(40));
  fc.assert(
    fc.property(fc.uniqueArray(fc.string({ unit, minLength: 1, maxLength: 4 })), (ids) => {
      const [names, reversed] = [new ToolNames(ids), new ToolNames(ids.toReversed())];
      for (const id of ids) {
        expect(names.nameOf(id)).toMatch(/^[A-Za-z_][\w-]{0,63}$/);
        expect(names.idOf(names.nameOf(id))).toBe(id);
        expect(reversed.nameOf(id)).toBe(names.nameOf(id));
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
