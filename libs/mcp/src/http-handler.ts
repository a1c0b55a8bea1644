import { parseExactJson } from '@agent-skills/kit/exact-json';
import type { RuntimeOrSkills } from '@agent-skills/runtime';
import {
  createMcpHandler,
  readRequestBody,
  type CreateMcpHandlerOptions,
} from '@modelcontextprotocol/server';
import { DirectHttpCalls, type ParsedPost } from './direct-http-calls.js';
import { createServer } from './server-factory.js';
import { ToolService, type McpOptions } from './tool-service.js';

export interface McpHttpHandler {
  /** `caller` is whom the host has authenticated. `parsedBody` saves reading a body twice. */
  fetch(
    request: Request,
    options?: { readonly caller?: string; readonly parsedBody?: unknown },
  ): Promise<Response>;
  /**
   * A shortcut to try before `fetch`: the JSON text of a 200 response, or undefined if the request
   * needs `fetch`. It takes ordinary calls like those that `fetch` has had.
   */
  answerDirectly(post: ParsedPost): Promise<string> | undefined;
  close(): Promise<void>;
}

/** Streamable HTTP with no sessions. Checking keys, `Host` and `Origin` is the host's job. */
export function createMcpHttpHandler(
  source: RuntimeOrSkills,
  { search, name, ...transport }: McpOptions & CreateMcpHandlerOptions = {},
): McpHttpHandler {
  const service = new ToolService(source, { search, name });
  const direct = new DirectHttpCalls(service);
  const handler = createMcpHandler(({ authInfo }) => {
    const post = authInfo?.extra?.post as ParsedPost;
    return createServer(service, post.caller, () => direct.learn(post));
  }, transport);
  return {
    async fetch(request, { caller, parsedBody: given } = {}) {
      const parsedBody = given ?? (await exactBodyOf(request, transport.maxRequestBodySize));
      const post: ParsedPost = {
        headers: Object.fromEntries(request.headers),
        body: parsedBody,
        caller,
        signal: request.signal,
      };
      return handler.fetch(request, {
        parsedBody,
        authInfo: { clientId: caller ?? '', token: '', scopes: [], extra: { post } },
      });
    },
    answerDirectly: (post) => direct.answer(post),
    close: () => handler.close(),
  };
}

/** With every digit, where the SDK would round. A body that is too large or not JSON is left for it to refuse. */
async function exactBodyOf(request: Request, maxBytes: number | undefined): Promise<unknown> {
  if (request.method !== 'POST') return undefined;
  try {
    const body = await readRequestBody(request.clone(), maxBytes);
    return body.tooLarge ? undefined : parseExactJson(body.text);
  } catch {
    return undefined;
  }
}
