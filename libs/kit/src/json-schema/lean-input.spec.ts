import { leanInput } from './index.js';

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
