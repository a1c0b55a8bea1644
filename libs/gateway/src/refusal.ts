import { randomUUID } from 'node:crypto';
import {
  isSkillError,
  parseInput,
  resultError,
  SkillError,
  type SkillFailure,
} from '@agent-skills/contracts';
import type { z } from 'zod';

/** The result of a request that reached no skill. */
export function refusal(thrown: unknown, skillId = ''): SkillFailure {
  const error = isSkillError(thrown)
    ? thrown
    : new SkillError('INTERNAL_ERROR', 'The gateway failed unexpectedly.', { cause: thrown });
  return {
    success: false,
    error: resultError(error.code, error.message, error),
    durationMs: 0,
    metadata: { skillId, version: '', requestId: randomUUID(), attempts: 0 },
  };
}

export function invalidRequest(message: string, hint?: string): SkillError {
  return new SkillError('INPUT_VALIDATION_FAILED', message, { hint });
}

/** Checks a part of a request, such as its body or its query. */
export function parseRequest<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  name: string,
): z.output<Schema> {
  const parsed = parseInput(schema, value, { name });
  if (parsed.success) return parsed.data;
  throw new SkillError('INPUT_VALIDATION_FAILED', `Invalid ${name}. ${parsed.message}`, {
    details: parsed.details,
  });
}
