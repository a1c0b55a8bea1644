import { parseInput, SkillError } from '@agent-skills/contracts';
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
  return JSON.stringify({ input, context: parsed.data });
}

export function readCall(stored: string): StoredCall {
  return JSON.parse(stored) as StoredCall;
}
