import type { RuntimeOrSkills } from '@agent-skills/runtime';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { DirectCalls } from './direct-calls.js';
import { createServer } from './server-factory.js';
import { ToolService, type McpOptions } from './tool-service.js';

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
  const { caller, onError } = options;
  const service = new ToolService(source, options);
  const transport = new StdioServerTransport(process.stdin, process.stdout, {
    maxBufferSize: LARGEST_MESSAGE,
  });
  const direct = new DirectCalls(service, caller, (line) => process.stdout.write(line));
  const handle = serveStdio(() => createServer(service, caller, direct.learn), {
    transport,
    onerror: onError,
  });
  const { onmessage } = transport;
  transport.onmessage = (message) => {
    if (!direct.take(message)) onmessage?.(message);
  };
  const closed = new Promise<void>((resolve) => {
    const { onclose } = transport;
    transport.onclose = () => {
      direct.abortAll();
      onclose?.();
      resolve();
    };
  });
  return { closed, close: () => handle.close() };
}
