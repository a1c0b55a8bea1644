import { fileURLToPath } from 'node:url';
import { codeBlocks } from '@agent-skills/doc-examples';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

test("the README's example serves the official client", async () => {
  const [example] = codeBlocks(new URL('../README.md', import.meta.url));
  const client = new Client({ name: 'test', version: '1.0.0' });
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: ['--input-type=module', '-e', example],
      cwd: fileURLToPath(new URL('..', import.meta.url)),
    }),
  );
  const result = await client.callTool({ name: 'greeter_greet', arguments: { name: 'Ada' } });
  await client.close();
  expect(result.structuredContent).toEqual({ text: 'Hello, Ada' });
});
