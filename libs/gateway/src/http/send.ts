import type { ServerResponse } from 'node:http';
import type { CommonCode, ResultError, SkillResult } from '@agent-skills/contracts';
import type { FastifyReply } from 'fastify';

const statusByCode: Readonly<Record<CommonCode | 'NOT_FOUND', number>> = {
  INPUT_VALIDATION_FAILED: 400,
  PERMISSION_DENIED: 403,
  APPROVAL_REQUIRED: 403,
  SKILL_NOT_FOUND: 404,
  /** A route, a job or a pending approval. */
  NOT_FOUND: 404,
  IDEMPOTENCY_CONFLICT: 409,
  LIMIT_EXCEEDED: 413,
  FILE_NOT_FOUND: 422,
  // Not a 5xx, which clients and proxies repeat on their own.
  OUTCOME_UNKNOWN: 424,
  RATE_LIMIT_EXCEEDED: 429,
  ABORTED: 499,
  CONFIG_INVALID: 500,
  INCOMPATIBLE_SKILL_VERSION: 500,
  OUTPUT_VALIDATION_FAILED: 500,
  INTERNAL_ERROR: 500,
  CIRCUIT_OPEN: 503,
  OVERLOADED: 503,
  INSUFFICIENT_MEMORY: 503,
  TIMEOUT: 504,
};

export function statusOf({ code, retryable }: ResultError): number {
  if (Object.hasOwn(statusByCode, code)) return statusByCode[code as CommonCode];
  return retryable ? 502 : 422;
}

export function sendResult(
  reply: FastifyReply,
  result: SkillResult,
  status = result.success ? 200 : statusOf(result.error),
): void {
  const text = JSON.stringify(result);
  if (!result.success) {
    const { retryAfterMs = status === 429 ? 1000 : undefined } = result.error;
    if (retryAfterMs !== undefined)
      reply.raw.setHeader('retry-after', Math.max(1, Math.ceil(retryAfterMs / 1000)));
    if (status === 401) reply.raw.setHeader('www-authenticate', 'Bearer');
  }
  sendJson(reply, status, text);
}

let unsent: { response: ServerResponse; text: string }[] = [];

/**
 * Writes to Node's response itself, since Fastify's reply pipeline costs a small call too much. The
 * answers of one turn of the event loop leave together: a system call after each one would evict
 * the call path from the processor's caches, and wake a local client or proxy each time.
 */
export function sendJson(reply: FastifyReply, status: number, text: string): void {
  const response = reply.hijack().raw.writeHead(status, {
    'content-type': 'application/json; charset=utf-8',
    'content-length': Buffer.byteLength(text),
  });
  if (unsent.push({ response, text }) === 1) setImmediate(sendUnsent);
}

function sendUnsent(): void {
  const answers = unsent;
  unsent = [];
  for (const { response, text } of answers) response.end(text);
}
