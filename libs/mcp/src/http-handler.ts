import type { RuntimeOrSkills } from '@agent-skills/runtime';
import { createMcpHandler, type CreateMcpHandlerOptions } from '@modelcontextprotocol/server';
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
   * needs `fetch`. It takes ordinary calls like those that `fetch` has had with a `parsedBody`.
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
    fetch(request, { caller, parsedBody } = {}) {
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
