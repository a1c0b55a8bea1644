import { WireContext } from '@agent-skills/runtime';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { invalidRequest, parseRequest } from '../refusal.js';

const { shape } = WireContext;

// Strict like all input, so that a misspelt dryRun is refused and never acts.
const CallQuery = z.object({
  version: shape.version,
  timeoutMs: z.coerce.number().pipe(shape.timeoutMs.unwrap()).optional(),
  dryRun: z.union([z.literal('').transform(() => true), z.stringbool()]).optional(),
});

/** What a request says about its call: in its body, its query and its `Idempotency-Key` header. */
export function statedContext(
  request: FastifyRequest,
  inBody?: WireContext,
  version?: string,
): WireContext | undefined {
  let context = inBody;
  if (version !== undefined) context = merge(context, { version });
  if (request.url.includes('?'))
    context = merge(context, parseRequest(CallQuery, { ...(request.query as object) }, 'query'));
  const key = request.headers['idempotency-key'];
  if (typeof key !== 'string') return context;
  // The header's specification puts the key in quotes, and most clients do not.
  return merge(context, {
    idempotencyKey: parseRequest(
      shape.idempotencyKey,
      key.replace(/^"(.*)"$/, '$1'),
      'Idempotency-Key',
    ),
  });
}

function merge(context: WireContext = {}, more: WireContext): WireContext {
  for (const name of Object.keys(more) as (keyof WireContext)[])
    if (context[name] !== undefined && context[name] !== more[name])
      throw invalidRequest(`The request gives two different values for ${name}.`);
  return { ...context, ...more };
}

export function traceparentOf({ headers: { traceparent } }: FastifyRequest): string | undefined {
  return typeof traceparent === 'string' ? traceparent : undefined;
}
