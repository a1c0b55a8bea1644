import { readFile } from 'node:fs/promises';
import { codeBlocks, runExample } from '@agent-skills/doc-examples';
import { z } from 'zod';
import * as built from '../dist/index.js';
import * as source from '../src/index.js';
import { makeSkill } from './make-skill.js';

it('knows errors, skills, sets and files from a second copy of itself', async () => {
  const error = new built.SkillError('BROKEN', 'From the other copy.');
  expect(error).not.toBeInstanceOf(source.SkillError);
  expect(source.isSkillError(error)).toBe(true);
  expect(source.isSkillError(Object.assign(new Error('x'), { name: 'SkillError' }))).toBe(false);
  expect((await makeSkill({ execute: () => Promise.reject(error) }).execute(1)).error.code).toBe(
    'BROKEN',
  );
  expect(built.isSkill(makeSkill({}))).toBe(true);
  expect(built.isLocalFile(source.localFile('a'))).toBe(true);
  expect(
    built.isSkillSet(
      source.defineSkillSet({ name: 'a', config: z.object({}), create: () => ({ skills: {} }) })(),
    ),
  ).toBe(true);
});

it('runs the examples in the README', async () => {
  const examples = codeBlocks(new URL('../README.md', import.meta.url)).join('\n');
  const [printed] = codeBlocks(new URL('../README.md', import.meta.url), 'text');
  expect(await runExample(examples)).toBe(`${printed}Good day, Ada\n`);
});

it('documents every common code', async () => {
  const readme = await readFile(new URL('../README.md', import.meta.url), 'utf8');
  expect(
    Object.keys(source.commonErrors).filter((code) => !readme.includes(`\`${code}\``)),
  ).toEqual([]);
});
