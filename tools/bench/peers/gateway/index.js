// node index.js <server> [tools]: starts one peer on a free port, and prints its address.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { z } from 'zod';

const Input = z.strictObject({ name: z.string().min(1) });
const Output = z.object({ text: z.string() });
const greet = async ({ name }) => ({ text: `Hello, ${name}` });

const servers = {
  bare: () =>
    createServer((request, response) => {
      const chunks = [];
      request.on('data', (chunk) => chunks.push(chunk));
      request.on('end', async () => {
        const data = Output.parse(await greet(Input.parse(JSON.parse(Buffer.concat(chunks)))));
        response.setHeader('content-type', 'application/json');
        response.end(JSON.stringify({ success: true, data }));
      });
    }),

  async nest() {
    const { Body, Controller, HttpCode, Module, Post } = await import('@nestjs/common');
    const { NestFactory } = await import('@nestjs/core');
    const { assembled } = await import('../runtime/index.js');
    class Skills {
      async greet(input) {
        return { success: true, data: await assembled(input) };
      }
    }
    const method = [
      Skills.prototype,
      'greet',
      Object.getOwnPropertyDescriptor(Skills.prototype, 'greet'),
    ];
    Body()(Skills.prototype, 'greet', 0);
    Post(':id')(...method);
    HttpCode(200)(...method);
    Controller('skills')(Skills);
    class App {}
    Module({ controllers: [Skills] })(App);
    const app = await NestFactory.create(App, { logger: false });
    app.useBodyParser('json', { limit: '32mb' });
    await app.init();
    return app.getHttpServer();
  },

  async mcp(tools) {
    const { createMcpHandler, McpServer } = await import('@modelcontextprotocol/server');
    const { toNodeHandler } = await import('@modelcontextprotocol/node');
    const handler = createMcpHandler(() => {
      const server = new McpServer({ name: 'peer', version: '1.0.0' });
      const tool = {
        description: 'Greet a person by name.',
        inputSchema: Input,
        outputSchema: Output,
      };
      for (let index = 0; index < tools; index++)
        server.registerTool(`greeter_greet${index}`, tool, async (input) => {
          const data = await greet(input);
          return {
            content: [{ type: 'text', text: JSON.stringify(data) }],
            structuredContent: data,
          };
        });
      return server;
    });
    return createServer(toNodeHandler(handler));
  },
};

const [name, tools] = process.argv.slice(2);
const server = await servers[name](Number(tools));
server.keepAliveTimeout = 72_000;
await once(server.listen(0, '127.0.0.1'), 'listening');
console.log(`Listening on http://127.0.0.1:${server.address().port}`);
