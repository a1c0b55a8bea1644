import type { AnySkill } from '@agent-skills/contracts';
import {
  INTERNAL_ERROR,
  SERVER_INFO_META_KEY,
  type CallToolResult,
  type JSONRPCRequest,
  type RequestId,
} from '@modelcontextprotocol/server';
import { describeTool } from './describe-tool.js';
import type { ToolRequest } from './forward-progress.js';
import type { ToolArguments, ToolService } from './tool-service.js';

export const NEWEST_REVISION = '2026-07-28';
const PLAIN_PARAMS = new Set(['name', 'arguments', '_meta']);

/** A `tools/call` that can need no question, and whose result needs no reshaping. */
export interface PlainCall {
  readonly id: RequestId;
  readonly skill: AnySkill;
  readonly caller: string | undefined;
  readonly args: ToolArguments;
  readonly meta: ToolRequest['_meta'];
}

export function isToolCall(body: unknown): body is JSONRPCRequest {
  if (!isObject(body) || Object.keys(body).length !== 4) return false;
  const { jsonrpc, id, method, params } = body;
  return (
    jsonrpc === '2.0' &&
    method === 'tools/call' &&
    isObject(params) &&
    (typeof id === 'string' || Number.isSafeInteger(id))
  );
}

export function asPlainCall(
  service: ToolService,
  caller: string | undefined,
  { id, params = {} }: JSONRPCRequest,
): PlainCall | undefined {
  const { name, arguments: args, _meta: meta } = params;
  if (
    typeof name !== 'string' ||
    !(args === undefined || isObject(args)) ||
    !(meta === undefined || isObject(meta))
  )
    return undefined;
  if (!Object.keys(params).every((key) => PLAIN_PARAMS.has(key))) return undefined;
  const skill = service.find(name, caller);
  if (!skill || service.runtime.mayNeedApproval(skill)) return undefined;
  // Any other output is reshaped for older clients.
  return describeTool(skill).tool.outputSchema?.type === 'object'
    ? { id, skill, caller, args, meta }
    : undefined;
}

/** Makes the call, and gives the text of the response that the SDK would give. */
export async function answerPlainCall(
  service: ToolService,
  { id, skill, caller, args, meta }: PlainCall,
  { revision, signal, notify }: { revision: string } & Omit<ToolRequest, '_meta'>,
): Promise<string> {
  try {
    const request = { _meta: meta, signal, notify };
    const result = await service.call(
      { runtime: service.runtime, caller, request },
      skill.id,
      skill,
      args,
    );
    return `{"jsonrpc":"2.0","id":${JSON.stringify(id)},"result":${resultText(service, revision, result as CallToolResult)}}`;
  } catch {
    return JSON.stringify({
      jsonrpc: '2.0',
      id,
      error: { code: INTERNAL_ERROR, message: 'The result is not plain JSON.' },
    });
  }
}

function resultText({ info }: ToolService, revision: string, result: CallToolResult): string {
  const { content, structuredContent, isError } = result;
  const isNewest = revision === NEWEST_REVISION;
  const _meta = isNewest ? { ...result._meta, [SERVER_INFO_META_KEY]: info } : result._meta;
  const rest = JSON.stringify({
    content,
    isError,
    resultType: isNewest ? 'complete' : undefined,
    _meta,
  });
  if (structuredContent === undefined) return rest;
  // Unless pictures were taken out of it, the text is the data, which need not be written out twice.
  const [only] = content;
  const dataJson =
    content.length === 1 && only?.type === 'text' ? only.text : JSON.stringify(structuredContent);
  return `{"structuredContent":${dataJson},${rest.slice(1)}`;
}

/** The part of a `_meta` that the SDK checks, as text to compare. */
export function protocolFieldsOf(meta: object = {}): string {
  const fields = Object.entries(meta).filter(([key]) => key.startsWith('io.modelcontextprotocol/'));
  return JSON.stringify(fields.sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
