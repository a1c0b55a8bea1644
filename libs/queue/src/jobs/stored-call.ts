import { parseInput, SkillError } from '@agent-skills/contracts';
import { parseExactJson, stringifyExactJson } from '@agent-skills/kit/exact-json';
import { WireContext, type JobRequest } from '@agent-skills/runtime';
import { z } from 'zod';

const JobContext = WireContext.extend({
  caller: z.string().optional(),
  traceparent: z.string().optional(),
});

type StoredCall = Required<Pick<JobRequest, 'input' | 'context'>>;

/** The call as a job's record holds it. A worker trusts its context, so nothing else may be in it. */
export function storeCall({ input, context }: StoredCall): string {
  const parsed = parseInput(JobContext, context, { name: 'context' });
  if (!parsed.success)
    throw new SkillError('INPUT_VALIDATION_FAILED', `Invalid context. ${parsed.message}`);
  return stringifyExactJson({ input, context: parsed.data });
}

export function readCall(stored: string): StoredCall {
  return parseExactJson(stored) as StoredCall;
}
