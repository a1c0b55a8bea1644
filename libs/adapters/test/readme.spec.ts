import { codeBlocks, runExample } from '@agent-skills/doc-examples';
import { withModelApi } from './model-api.js';

const [aiSdk, openai] = codeBlocks(new URL('../README.md', import.meta.url));
const installed = (name) => new URL(`../node_modules/${name}`, import.meta.url);

// What the README leaves to its reader.
const skills = `
  import { defineSkill } from '@agent-skills/contracts';
  import { z } from 'zod';
  const skills = defineSkill({ id: 'shop.top', description: 'Top.', effect: 'read', input: z.object({}), output: z.string(), execute: () => 'Ada' });
`;
const asUser = (code, env?) =>
  runExample(
    skills +
      code.replace(
        /'@agent-skills\/adapters\/(.*)'/,
        `'${new URL('../dist', import.meta.url)}/$1/index.js'`,
      ),
    { modules: installed('').pathname, env },
  );

it('runs the AI SDK example', async () => {
  const model = `
    import { MockLanguageModelV3 } from 'ai/test';
    const model = new MockLanguageModelV3({
      doGenerate: async ({ prompt }) => {
        const answer = prompt.at(-1).content[0].output?.value;
        const content = [answer ? { type: 'text', text: answer } : { type: 'tool-call', toolCallId: '1', toolName: 'shop_top', input: '{}' }];
        return { content, finishReason: { unified: answer ? 'stop' : 'tool-calls' }, usage: { inputTokens: {}, outputTokens: {} }, warnings: [] };
      },
    });`;
  expect(await asUser(model + aiSdk)).toBe('Ada\n');
});

it('runs the OpenAI example', async () => {
  const call = { id: '1', type: 'function', function: { name: 'shop_top', arguments: '{}' } };
  const replies = [{ tool_calls: [call] }, { content: 'It was Ada.' }].map((message) => ({
    choices: [{ message }],
  }));
  const requests = await withModelApi(replies, async (url) => {
    expect(await asUser(openai, { OPENAI_BASE_URL: url, OPENAI_API_KEY: 'test' })).toBe(
      'It was Ada.\n',
    );
  });
  expect(requests[1].messages.at(-1).content).toBe('"Ada"');
});
