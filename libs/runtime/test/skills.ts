import { defineSkill } from '@agent-skills/contracts';
import { z } from 'zod';

/** A skill that takes any object, and keeps the input of each run. */
export function skill(id, definition = {}) {
  const runs = [];
  const { execute = () => ({ from: id }), ...rest } = definition;
  const defined = defineSkill({
    id,
    description: 'For tests.',
    input: z.looseObject({}),
    output: z.unknown(),
    errors: { DOWN: { retryable: true }, BAD_QUERY: { retryable: false } },
    effect: 'read',
    retry: { attempts: 1 },
    ...rest,
    execute(input, context) {
      runs.push(input);
      return execute(input, context);
    },
  });
  return Object.assign(defined, { runs });
}

/** A body that fails with the code that its input names. */
export function failAsTold({ fail }, context) {
  if (fail) throw context.error(fail, 'As told.');
  return { ok: true };
}

export function deferred() {
  let resolve;
  const promise = new Promise((settle) => (resolve = settle));
  return { promise, resolve };
}

export const codeOf = (result) => (result.success ? 'ok' : result.error.code);
export const turn = () => new Promise((resolve) => setImmediate(resolve));
export const never = () => new Promise(() => undefined);

export function thrownBy(action) {
  try {
    action();
  } catch (thrown) {
    return thrown;
  }
  throw new Error('Nothing was thrown.');
}
