import { defineSkill } from '@agent-skills/contracts';
import { createRuntime } from '@agent-skills/runtime';
import { z } from 'zod';
import { createMcpHttpHandler } from './http-handler.js';

const skill = (id, effect) =>
  defineSkill({
    id,
    effect,
    description: '',
    input: z.object({ text: z.string() }),
    output: z.looseObject({}),
    execute: ({ text }, { caller }) => ({ text, caller }),
  });
const runtime = createRuntime({
  skills: [skill('a.echo', 'read'), skill('a.erase', 'destructive')],
  callers: { ada: { allow: ['*'] } },
});
const parse = (text) =>
  JSON.parse(/\{.*/.exec(text)[0], (key, value) => (key === 'durationMs' ? 0 : value));

describe.each(['2026-07-28', '2025-11-25'])('on revision %s', (revision) => {
  const isNewest = revision.startsWith('2026');
  const envelope = isNewest && {
    'io.modelcontextprotocol/protocolVersion': revision,
    'io.modelcontextprotocol/clientCapabilities': {},
  };
  const post = ({
    name = 'a_echo',
    headers = {},
    meta = {},
    params = {},
    body = {},
    caller = 'ada',
  }) => ({
    caller,
    signal: new AbortController().signal,
    headers: {
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
      'mcp-protocol-version': revision,
      ...(isNewest && { 'mcp-method': 'tools/call', 'mcp-name': name }),
      ...headers,
    },
    body: {
      ...{ jsonrpc: '2.0', id: 7, method: 'tools/call' },
      params: {
        name,
        arguments: { text: '"日本"' },
        _meta: { ...envelope, 'agent-skills/context': { requestId: 'r' }, ...meta },
        ...params,
      },
      ...body,
    },
  });
  let handler;
  const bySdk = async ({ headers, body, caller }) =>
    (
      await handler.fetch(new Request('http://localhost/mcp', { method: 'POST', headers }), {
        caller,
        parsedBody: body,
      })
    ).text();

  beforeEach(() => {
    handler = createMcpHttpHandler(runtime);
  });
  afterEach(() => handler.close());

  test.each([{}, { params: { arguments: { wrong: 1 } } }])(
    '%j is answered exactly as the SDK answers it',
    async (change) => {
      expect(handler.answerDirectly(post(change))).toBeUndefined();
      const expected = parse(await bySdk(post(change)));
      expect(parse(await handler.answerDirectly(post(change)))).toEqual(expected);
    },
  );

  test.each([
    { name: 'a_erase' },
    { caller: 'bob' },
    { meta: { progressToken: 1 } },
    { meta: { 'io.modelcontextprotocol/protocolVersion': '2030-01-01' } },
    { headers: { 'mcp-protocol-version': '2020-01-01' } },
    { headers: { 'mcp-name': 'a_other' } },
    { headers: { 'content-type': 'text/plain' } },
    { params: { _meta: null } },
    { body: { id: null } },
    { body: { jsonrpc: '1.0' } },
    { body: { method: 'tools/list' } },
  ])('%j is always left to the SDK', async (change) => {
    await bySdk(post({}));
    await bySdk(post(change));
    expect(handler.answerDirectly(post(change))).toBeUndefined();
  });
});
