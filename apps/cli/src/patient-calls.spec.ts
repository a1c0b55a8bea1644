import { defineSkill } from '@agent-skills/contracts';
import { createRuntime } from '@agent-skills/runtime';
import { z } from 'zod';
import { patientCalls } from './patient-calls.js';

async function codesFor(inputs) {
  const execute = (input) => (input === 'bad' ? null.length : input);
  const skill = defineSkill({
    id: 'a.b',
    description: '',
    input: z.string(),
    output: z.string(),
    effect: 'read',
    execute,
  });
  const call = patientCalls(
    createRuntime({ skills: [skill], breaker: { failures: 1, resetMs: 500 } }),
    'a.b',
    {},
  );
  const codes = [];
  for (const input of inputs) codes.push((await call(input)).error?.code ?? 'ok');
  return codes;
}

test('good lines after bad ones still run', async () => {
  expect(await codesFor(['bad', 'good', 'bad', 'good'])).toEqual([
    'INTERNAL_ERROR',
    'ok',
    'INTERNAL_ERROR',
    'ok',
  ]);
});

test('a target that stays down is waited for once', async () => {
  expect(await codesFor(['bad', 'bad', 'bad'])).toEqual([
    'INTERNAL_ERROR',
    'INTERNAL_ERROR',
    'CIRCUIT_OPEN',
  ]);
});
