/** In a request's `_meta`: a `WireContext`, such as an idempotency key or a deadline. */
export const CONTEXT_META_KEY = 'agent-skills/context';

/** In a result's `_meta`: the `durationMs` and `metadata` of the skill's result. */
export const RESULT_META_KEY = 'agent-skills/result';
