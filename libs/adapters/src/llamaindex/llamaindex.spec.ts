import { runExample } from '@agent-skills/doc-examples';
import { fileURLToPath } from 'node:url';

// In a process of its own: LlamaIndex loads ES modules in a way that Jest on Node 20 does not allow.
const program = `
  import { agent } from '@llamaindex/workflow';
  import { ToolCallLLM } from 'llamaindex';
  import { defineSkill } from '@agent-skills/contracts';
  import { z } from 'zod';
  import { toTools } from '${new URL('../../dist/llamaindex/index.js', import.meta.url)}';

  const input = z.object({ n: z.number() });
  const double = defineSkill({ id: 'maths.double', description: 'Double.', effect: 'read', input, output: input, execute: ({ n }) => ({ n: n * 2 }) });

  class ScriptedModel extends ToolCallLLM {
    supportToolCall = true;
    metadata = { model: 'scripted', contextWindow: 100000 };
    async chat({ messages, tools }) {
      const results = messages.filter(({ options }) => options?.toolResult).map(({ options }) => options.toolResult.result);
      const toolCall = [{ n: 21 }, { n: 'x' }].map((input, id) => ({ id: String(id), name: tools[0].metadata.name, input }));
      return (async function* () {
        yield results.length > 0 ? { delta: JSON.stringify(results), raw: {} } : { delta: '', raw: {}, options: { toolCall } };
      })();
    }
  }
  console.log((await agent({ llm: new ScriptedModel(), tools: toTools(double) }).run('Go.')).data.result);
`;

it('completes a round trip with data and an error', async () => {
  const printed = await runExample(program, {
    modules: fileURLToPath(new URL('../../node_modules', import.meta.url)),
  });
  expect(JSON.parse(printed)).toEqual([
    expect.stringMatching(/n\W+42/),
    expect.stringContaining('INPUT_VALIDATION_FAILED'),
  ]);
});
