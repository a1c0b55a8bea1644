import type { RuntimeOrSkills } from '@agent-skills/runtime';
import { createMcpHandler, type CreateMcpHandlerOptions } from '@modelcontextprotocol/server';
import { mcpServerFactory } from './server-factory.js';
import type { McpOptions } from './tool-service.js';

export interface McpHttpHandler {
  /** `caller` is whom the host has authenticated. `parsedBody` saves reading a body twice. */
  fetch(
    request: Request,
    options?: { readonly caller?: string; readonly parsedBody?: unknown },
  ): Promise<Response>;
  close(): Promise<void>;
}

/** Streamable HTTP with no sessions. Checking keys, `Host` and `Origin` is the host's job. */
export function createMcpHttpHandler(
  source: RuntimeOrSkills,
  { search, name, ...transport }: McpOptions & CreateMcpHandlerOptions = {},
): McpHttpHandler {
  const createServer = mcpServerFactory(source, { search, name });
  const handler = createMcpHandler(({ authInfo }) => createServer(authInfo?.clientId), transport);
  return {
    fetch: (request, { caller, parsedBody } = {}) =>
      handler.fetch(request, {
        parsedBody,
        authInfo: caller === undefined ? undefined : { clientId: caller, token: '', scopes: [] },
      }),
    close: () => handler.close(),
  };
}
