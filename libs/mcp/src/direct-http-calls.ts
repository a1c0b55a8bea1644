import {
  answerPlainCall,
  asPlainCall,
  isToolCall,
  NEWEST_REVISION,
  protocolFieldsOf,
  type PlainCall,
} from './plain-call.js';
import type { ToolService } from './tool-service.js';

/** A POST whose body the host has parsed. */
export interface ParsedPost {
  /** By lower-case name, as `node:http` gives them. */
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
  readonly body: unknown;
  readonly caller?: string | undefined;
  readonly signal: AbortSignal;
}

const MOST_KINDS = 1000;
const LONGEST_KIND = 4000;

/**
 * `DirectCalls` for HTTP, where the SDK builds a server for each request. A call's kind is all that
 * the SDK checks of it: once the SDK has accepted one call of a kind, the others are answered here.
 */
export class DirectHttpCalls {
  private readonly acceptedKinds = new Set<string>();

  constructor(private readonly service: ToolService) {}

  answer(post: ParsedPost): Promise<string> | undefined {
    const found = this.classify(post);
    if (!found || !this.acceptedKinds.has(found.kind)) return undefined;
    return answerPlainCall(this.service, found.call, {
      revision: found.revision,
      signal: post.signal,
      notify: () => Promise.resolve(),
    });
  }

  /** For a request that the SDK has passed on to a tool. */
  learn(post: ParsedPost): void {
    const kind = this.classify(post)?.kind;
    if (kind === undefined || kind.length > LONGEST_KIND) return;
    if (this.acceptedKinds.size >= MOST_KINDS) this.acceptedKinds.clear();
    this.acceptedKinds.add(kind);
  }

  private classify({
    headers,
    body,
    caller,
  }: ParsedPost): { call: PlainCall; revision: string; kind: string } | undefined {
    const {
      accept,
      'content-type': type,
      'mcp-protocol-version': revision = '',
      'mcp-method': method,
      'mcp-name': name,
    } = headers;
    if (!isToolCall(body) || typeof revision !== 'string' || revision > NEWEST_REVISION)
      return undefined;
    if (name !== undefined && name !== body.params?.name) return undefined;
    const call = asPlainCall(this.service, caller, body);
    // Progress needs a stream.
    if (!call || call.meta?.progressToken !== undefined) return undefined;
    return {
      call,
      revision,
      kind:
        JSON.stringify([accept, type, revision, method, name !== undefined]) +
        protocolFieldsOf(call.meta),
    };
  }
}
