import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { InMemoryTransport } from '@modelcontextprotocol/server';
import { createMcpHttpHandler, mcpServerFactory } from '../src/index.js';

const clients = [];
afterEach(() => Promise.all(clients.splice(0).map((client) => client.close())));

/** The official client: over HTTP for revision 2026, and on one connection for 2025. */
export async function connect(
  revision,
  source,
  { caller, onElicit, clientOptions, ...options } = {},
) {
  const client = new Client(
    { name: 'test', version: '1.0.0' },
    {
      versionNegotiation: { mode: revision === 2026 ? { pin: '2026-07-28' } : 'legacy' },
      capabilities: onElicit ? { elicitation: {} } : {},
      ...clientOptions,
    },
  );
  if (onElicit) client.setRequestHandler('elicitation/create', ({ params }) => onElicit(params));
  if (revision === 2026) {
    const handler = createMcpHttpHandler(source, options);
    const fetch = (url, init) => handler.fetch(new Request(url, init), { caller });
    await client.connect(
      new StreamableHTTPClientTransport(new URL('http://127.0.0.1/mcp'), { fetch }),
    );
  } else {
    const [near, far] = InMemoryTransport.createLinkedPair();
    await mcpServerFactory(source, options)(caller).connect(far);
    await client.connect(near);
  }
  clients.push(client);
  return client;
}

export const textOf = (result) => JSON.parse(result.content[0].text);
