import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { shellLine } from './index.js';

it('hands a real shell the very words', () => {
  const words = [
    ...fc.sample(fc.string(), { seed: 1, numRuns: 200 }),
    'two\nlines',
    '电池',
    "it's",
  ];
  const printed = execFileSync('sh', ['-c', shellLine(['printf', '%s\\0', ...words])]);
  expect(String(printed).split('\0').slice(0, -1)).toEqual(words);
});

it('leaves plain words unquoted', () => {
  expect(shellLine(['npx', '@agent-skills/cli', '--input', '{}'])).toBe(
    "npx @agent-skills/cli --input '{}'",
  );
});
