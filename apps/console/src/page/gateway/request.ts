import type { ResultError } from '@agent-skills/contracts';
import { fieldOf, isObject } from '../json.js';
import { Store } from '../store.js';
import { apiKey } from './key.js';

export type Problem = Pick<ResultError, 'message' | 'hint'> & { readonly code?: string };

class RequestError extends Error {
  constructor(
    readonly problem: Problem,
    readonly status?: number,
  ) {
    super(problem.message);
  }
}

export const problemOf = (thrown: unknown): Problem =>
  thrown instanceof RequestError
    ? thrown.problem
    : { message: thrown instanceof Error ? thrown.message : String(thrown) };

/** The key that the gateway last refused, since one can be revoked while the page is open. */
export const refusedKey = new Store<{ key: string | undefined } | undefined>(undefined);

export interface RequestOptions {
  readonly body?: object;
  readonly signal?: AbortSignal;
  /** To try a key before it is kept. */
  readonly key?: string;
}

/** The gateway's JSON, whatever its status. Paths are relative, so a proxy may add a prefix. */
export async function send(
  path: string,
  { body, signal, key = apiKey.value }: RequestOptions = {},
): Promise<{ status: number; json: unknown }> {
  const isForm = body instanceof FormData;
  const response = await fetch(path, {
    method: body ? 'POST' : 'GET',
    headers: {
      ...(key !== undefined && { authorization: `Bearer ${key}` }),
      ...(body && !isForm && { 'content-type': 'application/json' }),
    },
    body: isForm ? body : JSON.stringify(body),
    cache: 'no-store',
    signal,
  }).catch(() => {
    throw new RequestError({
      message: 'The gateway does not answer.',
      hint: 'Check that it is still running.',
    });
  });
  const { status } = response;
  if (status === 401 && key === apiKey.value) refusedKey.set({ key });
  const json: unknown = await response.json().catch(() => undefined);
  if (!isObject(json) || (!response.ok && json.success !== false))
    throw new RequestError(
      { message: `The answer (HTTP ${status}) is not the gateway's. A proxy may be in the way.` },
      status,
    );
  return { status, json };
}

/** Rejects with a `RequestError` if the gateway refuses. */
export async function request<Answer>(path: string, options?: RequestOptions): Promise<Answer> {
  const { status, json } = await send(path, options);
  if (status >= 400) throw new RequestError(fieldOf(json, 'error') as Problem, status);
  return json as Answer;
}
