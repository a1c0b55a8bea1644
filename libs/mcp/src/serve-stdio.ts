import type { RuntimeOrSkills } from '@agent-skills/runtime';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { mcpServerFactory, type McpOptions } from './server-factory.js';

// The SDK's own limit of 10 MB would end the connection over one ordinary PDF sent as base64.
const LARGEST_MESSAGE = 128 * 2 ** 20;

export interface McpStdioServer {
  /** Resolves when the client has gone, or after `close`. The runtime stays open. */
  readonly closed: Promise<void>;
  close(): Promise<void>;
}

/** Serves one client, of revision 2026-07-28 or of 2025, on standard input and output. */
export function serveMcpStdio(
  source: RuntimeOrSkills,
  options: McpOptions & {
    readonly caller?: string;
    readonly onError?: (error: Error) => void;
  } = {},
): McpStdioServer {
  const createServer = mcpServerFactory(source, options);
  const transport = new StdioServerTransport(process.stdin, process.stdout, {
    maxBufferSize: LARGEST_MESSAGE,
  });
  const handle = serveStdio(() => createServer(options.caller), {
    transport,
    onerror: options.onError,
  });
  const closed = new Promise<void>((resolve) => {
    const { onclose } = transport;
    transport.onclose = () => {
      onclose?.();
      resolve();
    };
  });
  return { closed, close: () => handle.close() };
}
