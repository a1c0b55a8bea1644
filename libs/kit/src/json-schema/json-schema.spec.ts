import { flattenSchema } from './index.js';

it('folds in references and allOf, and lets the nearest description stand', () => {
  const root = {
    $defs: {
      'a/b': { type: 'object', description: 'Far.', properties: { a: true }, required: ['a'] },
    },
  };
  const schema = {
    description: 'Near.',
    allOf: [{ $ref: '#/$defs/a~1b' }, { properties: { b: { $ref: '#' } }, required: ['a', 'b'] }],
  };
  expect(flattenSchema(schema, root)).toEqual({
    type: 'object',
    description: 'Near.',
    properties: { a: true, b: { $ref: '#' } },
    required: ['a', 'b'],
  });
});
