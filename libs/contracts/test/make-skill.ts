import { z } from 'zod';
import { defineSkill } from '../src/index.js';

/** A skill that takes and returns anything, with these parts changed. */
export function makeSkill(parts) {
  return defineSkill({
    id: 'test.run',
    description: 'A skill under test.',
    input: z.unknown(),
    output: z.unknown(),
    errors: {
      BUSY: { retryable: true },
      REFUSED: { retryable: true, applied: false },
      BROKEN: { retryable: false },
    },
    effect: 'read',
    execute: (input) => input,
    ...parts,
  });
}

export const never = () => new Promise(() => undefined);

export const failWith = (code, options?) => (_input, context) => {
  throw context.error(code, 'It failed.', options);
};
