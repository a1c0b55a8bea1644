import { parseInput, resultError } from '@agent-skills/contracts';
import { WireContext, type Runtime } from '@agent-skills/runtime';
import type { CallToolResult, InputRequiredResult } from '@modelcontextprotocol/server';
import type { Elicitation } from './elicitation.js';
import { forwardProgress, type ToolRequest } from './forward-progress.js';
import { CONTEXT_META_KEY } from './meta-keys.js';
import { toolError, toolResult } from './tool-result.js';

export interface ToolCall {
  readonly runtime: Runtime;
  readonly caller: string | undefined;
  readonly request: ToolRequest;
  /** Present if the client can ask a person. */
  readonly elicitation?: Elicitation;
}

export type ToolAnswer = CallToolResult | InputRequiredResult;

/** Translates one request to a call, and its result back. */
export async function callSkill(
  { runtime, caller, request, elicitation }: ToolCall,
  id: string,
  input: unknown,
  dryRun = false,
): Promise<ToolAnswer> {
  const { [CONTEXT_META_KEY]: sent, traceparent } = request._meta ?? {};
  const parsed =
    sent === undefined ? undefined : parseInput(WireContext, sent, { name: 'context' });
  if (parsed && !parsed.success)
    return toolError(
      resultError('INPUT_VALIDATION_FAILED', `Invalid ${CONTEXT_META_KEY}. ${parsed.message}`),
    );
  const result = await runtime.execute(id, input, {
    ...parsed?.data,
    dryRun: dryRun || parsed?.data.dryRun,
    caller,
    traceparent: typeof traceparent === 'string' ? traceparent : undefined,
    signal: request.signal,
    onProgress: forwardProgress(request),
    approve: elicitation?.approve,
  });
  return (result.success ? undefined : await elicitation?.question()) ?? toolResult(result);
}
