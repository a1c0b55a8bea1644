import OpenAI from 'openai';
import { withModelApi } from '../../test/model-api.js';
import { PICTURE, shop } from '../../test/skills.js';
import { runToolCalls, toTools } from './index.js';

const pictureUrl = `data:image/png;base64,${PICTURE.base64}`;
const chatMessage = (...calls) => ({
  role: 'assistant',
  tool_calls: calls.map(([name, args], index) => ({
    id: `call-${index}`,
    type: 'function',
    function: { name, arguments: args },
  })),
});
const answers = async (tools, ...calls) =>
  (await runToolCalls(tools, chatMessage(...calls))).map(({ content }) => JSON.parse(content));

it('completes a strict round trip on Chat Completions', async () => {
  const tools = toTools(shop().skills, { strict: true });
  const message = chatMessage(
    ['shop_find', '{"name":"tea","limit":null,"filters":{"entries":[{"key":"price","value":3}]}}'],
    ['shop_look', ''],
  );
  const [first, second] = await withModelApi(
    [{ choices: [{ message }] }, { choices: [] }],
    async (baseURL) => {
      const { completions } = new OpenAI({ baseURL, apiKey: 'test' }).chat;
      const reply = (await completions.create({ model: 'm', tools, messages: [] })).choices[0]
        .message;
      await completions.create({
        model: 'm',
        tools,
        messages: [reply, ...(await runToolCalls(tools, reply))],
      });
    },
  );
  expect(first.tools[0].function).toMatchObject({
    name: 'shop_find',
    strict: true,
    parameters: { required: ['name', 'limit', 'filters'] },
  });
  expect(second.messages.slice(1)).toMatchObject([
    {
      role: 'tool',
      tool_call_id: 'call-0',
      content: '{"name":"tea","limit":10,"filters":{"price":3}}',
    },
    { role: 'tool', tool_call_id: 'call-1' },
    { role: 'user', content: [{ type: 'text' }, { image_url: { url: pictureUrl } }] },
  ]);
});

it('completes a round trip on the Responses API', async () => {
  const tools = toTools(shop().skills, { api: 'responses' });
  const output = [
    ['shop_find', '{"name":"tea"}'],
    ['shop_look', '{}'],
  ].map(([name, args]) => ({ type: 'function_call', call_id: name, name, arguments: args }));
  const [first, second] = await withModelApi([{ output }, { output: [] }], async (baseURL) => {
    const { responses } = new OpenAI({ baseURL, apiKey: 'test' });
    const reply = await responses.create({ model: 'm', tools, input: 'Go.' });
    await responses.create({ model: 'm', tools, input: await runToolCalls(tools, reply) });
  });
  expect(first.tools[0]).toMatchObject({ type: 'function', name: 'shop_find', strict: false });
  expect(second.input).toMatchObject([
    { type: 'function_call_output', call_id: 'shop_find', output: '{"name":"tea","limit":10}' },
    {
      call_id: 'shop_look',
      output: [{ type: 'input_text' }, { type: 'input_image', image_url: pictureUrl }],
    },
  ]);
});

it('tells the model of a wrong name, cut-off arguments and a missing approval', async () => {
  expect(
    await answers(
      toTools(shop().skills),
      ['shop_fnd', '{}'],
      ['shop_find', '{"name":'],
      ['shop_wipe', '{"shelf":"A"}'],
    ),
  ).toMatchObject([
    { error: { code: 'SKILL_NOT_FOUND', hint: expect.stringContaining('shop_find') } },
    {
      error: {
        code: 'INPUT_VALIDATION_FAILED',
        message: expect.stringContaining('not valid JSON'),
      },
    },
    { error: { code: 'APPROVAL_REQUIRED' } },
  ]);
});

it('leaves the user’s own tools to the user, and runs none that was not offered', async () => {
  const tools = [toTools(shop().skills)[0], { type: 'function', function: { name: 'mine' } }];
  expect(await answers(tools, ['mine', '{}'], ['shop_order', '{"item":"tea"}'])).toMatchObject([
    { error: { code: 'SKILL_NOT_FOUND' } },
  ]);
});

it('says so when it is given copies of the tools', async () => {
  await expect(
    answers(structuredClone(toTools(shop().skills)), ['shop_find', '{}']),
  ).rejects.toThrow('not copies');
});
