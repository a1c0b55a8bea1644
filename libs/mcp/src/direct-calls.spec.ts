import { defineSkill, Image } from '@agent-skills/contracts';
import { InMemoryTransport } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';
import { DirectCalls } from './direct-calls.js';
import { RESULT_META_KEY } from './meta-keys.js';
import { createServer } from './server-factory.js';
import { ToolService } from './tool-service.js';

const skill = (id, definition) =>
  defineSkill({
    id,
    description: '',
    input: z.looseObject({}),
    output: z.looseObject({}),
    effect: 'read',
    execute: (input) => input,
    ...definition,
  });
const service = new ToolService(
  [
    skill('a.echo'),
    skill('a.look', { output: z.object({ frame: Image }) }),
    skill('a.work', {
      execute: (_input, { progress }) => (progress({ completed: 1, total: 2 }), {}),
    }),
    skill('a.list', { output: z.array(z.int()), execute: () => [1] }),
    skill('a.erase', { effect: 'destructive' }),
  ],
  {},
);
const envelope = {
  'io.modelcontextprotocol/protocolVersion': '2026-07-28',
  'io.modelcontextprotocol/clientCapabilities': {},
};

describe.each([
  ['2026-07-28', envelope],
  ['2025-11-25', {}],
])('on revision %s', (protocolVersion, meta) => {
  let direct, client, handle, heard, onAnswer;
  const hear = (message) => {
    const copy = JSON.parse(JSON.stringify(message));
    if (copy.result?._meta?.[RESULT_META_KEY]) copy.result._meta[RESULT_META_KEY].durationMs = 0;
    heard.push(copy);
    if ('id' in copy) onAnswer(heard);
  };
  const exchange = (send) =>
    new Promise((resolve) => (([heard, onAnswer] = [[], resolve]), send()));
  const request = (params) => ({
    jsonrpc: '2.0',
    id: 'the "first"',
    method: 'tools/call',
    params: {
      ...params,
      _meta: { ...meta, 'agent-skills/context': { requestId: 'r' }, ...params._meta },
    },
  });

  beforeEach(async () => {
    const [near, far] = InMemoryTransport.createLinkedPair();
    client = Object.assign(near, { onmessage: hear });
    direct = new DirectCalls(service, undefined, (line) => hear(JSON.parse(line)));
    handle = serveStdio(() => createServer(service, undefined, direct.learn), { transport: far });
    const params = {
      protocolVersion,
      capabilities: {},
      clientInfo: { name: 'test', version: '1' },
    };
    if (meta !== envelope)
      await exchange(() => client.send({ jsonrpc: '2.0', id: 0, method: 'initialize', params }));
  });
  afterEach(() => handle.close());

  test.each([
    { name: 'a_echo', arguments: { text: '"}\n\u2028\ud800日本', rows: [[1, null]] } },
    { name: 'a_echo' },
    { name: 'a_look', arguments: { frame: { mediaType: 'image/png', base64: 'AAAA' } } },
    { name: 'a_look', arguments: { frame: 'not a picture' } },
    { name: 'a_work', _meta: { progressToken: 0 } },
  ])('%j is answered exactly as the SDK answers it', async (params) => {
    expect(direct.take(request(params))).toBe(false);
    const bySdk = await exchange(() => client.send(request(params)));
    expect(await exchange(() => expect(direct.take(request(params))).toBe(true))).toEqual(bySdk);
  });

  test.each([
    { name: 'a_erase' },
    { name: 'a_list' },
    { name: 'a_unknown' },
    { name: 'a_echo', arguments: [] },
    { name: 'a_echo', requestState: 'x' },
    { name: 'a_echo', _meta: { 'io.modelcontextprotocol/protocolVersion': '2030-01-01' } },
  ])('%j is left to the SDK', async (params) => {
    await exchange(() => client.send(request({ name: 'a_echo' })));
    expect(direct.take(request(params))).toBe(false);
  });
});
