import { outlineOutput } from './outline-output.js';

test("an output's outline follows references, and leaves none", () => {
  const root = {
    type: 'object',
    properties: {
      tree: { $ref: '#/$defs/tree' },
      any: { anyOf: [{ $ref: '#' }, { type: 'null' }] },
    },
    $defs: { tree: { type: 'array', items: { $ref: '#/$defs/tree' } } },
  };
  expect(outlineOutput(root)).toEqual({
    type: 'object',
    properties: { tree: { type: 'array' }, any: {} },
  });
});

test('a union of objects is an object, so that no client gets it wrapped', () => {
  const form = (name) => ({ type: 'object', properties: { [name]: { type: 'string' } } });
  expect(outlineOutput({ anyOf: [form('csv'), form('markdown')] })).toEqual({
    type: 'object',
    properties: { csv: { type: 'string' }, markdown: { type: 'string' } },
  });
});
