import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';

serveStdio(() => {
  const server = new McpServer({ name: 'peer', version: '1.0.0' });
  const schemas = {
    inputSchema: z.strictObject({ name: z.string().min(1) }),
    outputSchema: z.object({ text: z.string() }),
  };
  server.registerTool('greeter_greet0', schemas, async ({ name }) => {
    const data = { text: `Hello, ${name}` };
    return { content: [{ type: 'text', text: JSON.stringify(data) }], structuredContent: data };
  });
  return server;
});
