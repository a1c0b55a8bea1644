import type { AnySkill } from '@agent-skills/contracts';
import {
  INTERNAL_ERROR,
  SERVER_INFO_META_KEY,
  type CallToolResult,
  type JSONRPCMessage,
  type JSONRPCRequest,
  type RequestId,
} from '@modelcontextprotocol/server';
import { describeTool } from './describe-tool.js';
import type { ToolRequest } from './forward-progress.js';
import type { ToolArguments, ToolService } from './tool-service.js';

const NEWEST_REVISION = '2026-07-28';
const PLAIN_PARAMS = new Set(['name', 'arguments', '_meta']);

/**
 * Answers the ordinary calls of one stdio connection, for which the SDK's repeated validation costs
 * more than a database query. It takes only a call whose protocol fields equal those of one that
 * the SDK has accepted, and that can need no question. The SDK gets all else.
 */
export class DirectCalls {
  private accepted: { revision: string; protocolFields: string } | undefined;
  private readonly running = new Map<unknown, AbortController>();

  constructor(
    private readonly service: ToolService,
    private readonly caller: string | undefined,
    private readonly write: (line: string) => void,
  ) {}

  readonly learn = (revision: string | undefined, meta: object): void => {
    if (revision !== undefined && revision <= NEWEST_REVISION)
      this.accepted = { revision, protocolFields: protocolFieldsOf(meta) };
  };

  /** Returns whether this message is dealt with. */
  take(message: JSONRPCMessage): boolean {
    if (!('method' in message)) return false;
    if (message.method === 'notifications/cancelled')
      this.running.get(message.params?.requestId)?.abort();
    if (message.method !== 'tools/call' || !('id' in message)) return false;
    const skill = this.skillOfPlainCall(message.params ?? {});
    if (!skill) return false;
    void this.answer(message, skill);
    return true;
  }

  abortAll(): void {
    for (const controller of this.running.values()) controller.abort();
  }

  private skillOfPlainCall(params: NonNullable<JSONRPCRequest['params']>): AnySkill | undefined {
    const { name, arguments: args = {}, _meta = {} } = params;
    if (
      typeof name !== 'string' ||
      typeof args !== 'object' ||
      args === null ||
      Array.isArray(args)
    )
      return undefined;
    if (!Object.keys(params).every((key) => PLAIN_PARAMS.has(key))) return undefined;
    if (protocolFieldsOf(_meta) !== this.accepted?.protocolFields) return undefined;
    const skill = this.service.find(name, this.caller);
    if (!skill || this.service.runtime.mayNeedApproval(skill)) return undefined;
    // Any other output is reshaped for older clients.
    return describeTool(skill).tool.outputSchema?.type === 'object' ? skill : undefined;
  }

  private async answer({ id, params = {} }: JSONRPCRequest, skill: AnySkill): Promise<void> {
    const { service, caller } = this;
    const controller = new AbortController();
    const request: ToolRequest = {
      _meta: params._meta,
      signal: controller.signal,
      notify: (notification) => {
        this.write(lineOf(notification));
        return Promise.resolve();
      },
    };
    this.running.set(id, controller);
    let line: string;
    try {
      const result = await service.call(
        { runtime: service.runtime, caller, request },
        skill.id,
        skill,
        params.arguments as ToolArguments,
      );
      line = this.responseLine(id, result as CallToolResult);
    } catch {
      line = lineOf({
        id,
        error: { code: INTERNAL_ERROR, message: 'The result is not plain JSON.' },
      });
    }
    this.running.delete(id);
    if (!controller.signal.aborted) this.write(line);
  }

  private responseLine(id: RequestId, result: CallToolResult): string {
    const { content, structuredContent, isError } = result;
    const isNewest = this.accepted?.revision === NEWEST_REVISION;
    const _meta = isNewest
      ? { ...result._meta, [SERVER_INFO_META_KEY]: this.service.info }
      : result._meta;
    const rest = JSON.stringify({
      content,
      isError,
      resultType: isNewest ? 'complete' : undefined,
      _meta,
    });
    // Unless pictures were taken out of it, the text is the data, which need not be written out twice.
    const [only] = content;
    const dataJson = () =>
      content.length === 1 && only?.type === 'text' ? only.text : JSON.stringify(structuredContent);
    const body =
      structuredContent === undefined
        ? rest
        : `{"structuredContent":${dataJson()},${rest.slice(1)}`;
    return `{"jsonrpc":"2.0","id":${JSON.stringify(id)},"result":${body}}\n`;
  }
}

function lineOf(message: object): string {
  return `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`;
}

function protocolFieldsOf(meta: object): string {
  const fields = Object.entries(meta).filter(([key]) => key.startsWith('io.modelcontextprotocol/'));
  return JSON.stringify(fields.sort(([a], [b]) => (a < b ? -1 : 1)));
}
