import { leanInput, outlineOutput } from './lean-schemas.js';

test('an input loses the bounds that guide no model, and nothing that looks like them', () => {
  const kept = {
    minLength: { type: 'integer', minimum: 1, maximum: 1000 },
    code: { type: 'string', minLength: 2, maxLength: 3 },
    style: { type: 'object', default: { minLength: 1 } },
  };
  const tags = { type: 'array', maxItems: 10_000, items: { type: 'string', minLength: 1 } };
  expect(leanInput({ properties: { ...kept, tags }, additionalProperties: false })).toEqual({
    properties: { ...kept, tags: { type: 'array', items: { type: 'string' } } },
    additionalProperties: false,
  });
});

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
