import { trace } from '@opentelemetry/api';
import {
  InMemorySpanExporter,
  NodeTracerProvider,
  SimpleSpanProcessor,
} from '@opentelemetry/sdk-trace-node';
import pino from 'pino';
import { codeOf, deferred, failAsTold, skill } from '../../test/skills.js';
import { createRuntime } from '../index.js';

test('each call is one pino line, with a hash in place of a write’s input', async () => {
  const lines = [];
  const logger = pino(
    { base: null, timestamp: false },
    { write: (line) => lines.push(JSON.parse(line)) },
  );
  const runtime = createRuntime({
    skills: [
      skill('a.send', { effect: 'write', version: '1.2.3' }),
      skill('a.get', { execute: failAsTold }),
    ],
    logger,
  });
  await runtime.execute(
    'a.send',
    { text: 'private' },
    { requestId: 'r', traceId: 't', caller: 'ada' },
  );
  await runtime.execute('a.get', { fail: 'DOWN' });
  expect(lines[0]).toEqual({
    ...{
      level: 30,
      msg: 'call',
      requestId: 'r',
      traceId: 't',
      skillId: 'a.send',
      version: '1.2.3',
      caller: 'ada',
    },
    ...{
      status: 'success',
      attempts: 1,
      durationMs: expect.any(Number),
      inputHash: expect.stringMatching(/^[\da-f]{64}$/),
    },
  });
  expect(lines.slice(1)).toMatchObject([{ level: 40, status: 'error', code: 'DOWN' }]);
  expect(lines[1]).not.toHaveProperty('inputHash');
});

test("a skill's own lines name its call", async () => {
  const lines = [];
  const logger = pino({}, { write: (line) => lines.push(JSON.parse(line)) });
  const talk = skill('a.talk', { execute: (_input, { log }) => log.warn({ page: 2 }, 'blank') });
  await createRuntime({ skills: [talk], logger }).execute('a.talk', {}, { requestId: 'r' });
  expect(lines[0]).toMatchObject({ msg: 'blank', page: 2, requestId: 'r', skillId: 'a.talk' });
});

test('a listener that throws costs no result, and can be removed', async () => {
  const runtime = createRuntime({ skills: [skill('a.get')] });
  let heard = 0;
  const stop = runtime.onCall(() => {
    heard++;
    throw new Error('Broken.');
  });
  expect(codeOf(await runtime.execute('a.get', {}))).toBe('ok');
  stop();
  await runtime.execute('a.get', {});
  expect(heard).toBe(1);
});

test('metrics count every call, and a caller cannot make a label', async () => {
  const release = deferred();
  const runtime = createRuntime({
    skills: [
      skill('a.get', { execute: failAsTold }),
      skill('a.slow', { execute: () => release.promise }),
    ],
  });
  for (const input of [{}, {}, { fail: 'DOWN' }, { fail: 'MADE_UP' }])
    await runtime.execute('a.get', input, { caller: 'made-up' });
  await runtime.execute('made.up', {});
  const slow = runtime.execute('a.slow', {});
  await runtime.metrics.metrics();
  const text = await runtime.metrics.metrics();
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      '# TYPE agent_skill_execution_duration_seconds histogram',
      'agent_skill_execution_duration_seconds_bucket{le="300",skill_id="a.get",status="success"} 2',
      'agent_skill_execution_duration_seconds_bucket{le="+Inf",skill_id="a.get",status="error"} 2',
      'agent_skill_execution_duration_seconds_count{skill_id="a.get",status="success"} 2',
      'agent_skill_error_count_total{skill_id="a.get",error_code="DOWN"} 1',
      'agent_skill_error_count_total{skill_id="unknown",error_code="SKILL_NOT_FOUND"} 1',
      'agent_skill_active_requests{skill_id="a.slow"} 1',
      'agent_skill_active_requests{skill_id="a.get"} 0',
    ]),
  );
  expect(text).not.toMatch(/made.up/i);
  release.resolve();
  await slow;
});

test('with an SDK loaded, calls are spans in their caller’s trace', async () => {
  const exporter = new InMemorySpanExporter();
  new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register();
  const outer = skill('a.outer', { execute: (input, { call }) => call('a.inner', input) });
  const runtime = createRuntime({ skills: [outer, skill('a.inner', { execute: failAsTold })] });
  const [traceId, spanId] = ['1f'.repeat(16), '2e'.repeat(8)];
  const { metadata } = await runtime.execute(
    'a.outer',
    { fail: 'DOWN' },
    { traceparent: `00-${traceId}-${spanId}-01` },
  );
  trace.disable();
  const [child, parent] = exporter.getFinishedSpans();
  expect([metadata.traceId, parent.spanContext().traceId, parent.parentSpanContext.spanId]).toEqual(
    [traceId, traceId, spanId],
  );
  expect(child).toMatchObject({
    name: 'execute_tool a.inner',
    status: { code: 2 },
    attributes: { 'error.type': 'DOWN' },
  });
  expect(child.parentSpanContext.spanId).toBe(parent.spanContext().spanId);
});
