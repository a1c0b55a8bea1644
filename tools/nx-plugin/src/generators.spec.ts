import { execFile } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { allCodeBlocks } from '@agent-skills/doc-examples';

const workspace = fileURLToPath(new URL('../../..', import.meta.url));
let root;

const node = (args, cwd = root) => promisify(execFile)(process.execPath, args, { cwd });
const read = (path) => readFileSync(join(root, path), 'utf8');
const compile = (project) =>
  node([join(workspace, 'node_modules/typescript/bin/tsc'), '-p', project, '--skipLibCheck']);

/** Runs generators on the scratch workspace, and gives each one's error and changed files. */
async function generate(...runs) {
  const { stdout } = await node([
    join(workspace, 'tools/nx-plugin/test/generate.cjs'),
    JSON.stringify(runs),
  ]);
  return JSON.parse(stdout);
}

beforeAll(async () => {
  root = mkdtempSync(join(tmpdir(), 'generator-'));
  for (const file of [
    'LICENSE',
    '.prettierrc.json',
    'tsconfig.base.json',
    'jest.preset.js',
    'package.json',
    'apps/cli/package.json',
    'libs/contracts/package.json',
  ]) {
    cpSync(join(workspace, file), join(root, file));
  }
  symlinkSync(join(workspace, 'node_modules'), join(root, 'node_modules'));
  const results = await generate(
    [
      'skill',
      { name: 'send-sms', scope: 'messaging', description: 'Sends "texts" & <more>, it\'s \\ $1.' },
    ],
    ['operation', { name: 'list-replies', skill: 'skill-send-sms' }],
  );
  expect(results.map(({ error }) => error)).toEqual([undefined, undefined]);
});
afterAll(() => rmSync(root, { recursive: true }));

it('makes a tagged package in the shared layout, which the command brings along', () => {
  expect(JSON.parse(read('libs/skills/send-sms/package.json'))).toMatchObject({
    name: '@agent-skills/skill-send-sms',
    description: 'Sends "texts" & <more>, it\'s \\ $1.',
    agentSkills: { prefixes: ['send-sms'] },
    nx: { name: 'skill-send-sms', tags: ['type:skill', 'scope:messaging'] },
  });
  expect(readdirSync(join(root, 'libs/skills/send-sms/src/list-replies'))).toEqual([
    'execution.ts',
    'index.ts',
    'input.ts',
    'list-replies.spec.ts',
    'output.ts',
  ]);
  expect(JSON.parse(read('apps/cli/package.json')).dependencies).toHaveProperty(
    ['@agent-skills/skill-send-sms'],
    'workspace:^',
  );
});

it('makes code that compiles, and whose operations answer', async () => {
  const project = join(root, 'libs/skills/send-sms');
  await compile(project);
  expect(existsSync(join(project, 'dist/index.d.ts'))).toBe(true);
  const script = `for (const skill of (await import('./dist/index.js')).sendSms().skills) console.log(skill.id, (await skill.execute({ text: 'a b' })).data.words)`;
  expect((await node(['--input-type=module', '-e', script], project)).stdout).toBe(
    'send-sms.run 2\nsend-sms.listReplies 2\n',
  );
});

it('makes the package that the tutorial finishes, which compiles and passes its tests', async () => {
  const project = join(root, 'libs/skills/weather');
  await generate(['skill', { name: 'weather', operation: 'forecast' }]);
  mkdirSync(join(project, 'test'));
  for (const { path, code } of allCodeBlocks(join(workspace, 'docs/tutorial.md')))
    if (path) writeFileSync(join(project, path), code);
  await compile(project);

  // The README's example imports the package by name, which only an install would link.
  const jest = ['--experimental-vm-modules', join(workspace, 'node_modules/jest/bin/jest.js')];
  const { stderr } = await node([...jest, '--runInBand', '-t', '^(?!.*README)'], project);
  expect(stderr).toContain('1 skipped, 8 passed');
});

it('refuses a bad or taken name, and writes nothing', async () => {
  mkdirSync(join(root, 'libs/skills/send-sms/src/drivers'));
  const badNames = ['Weather', 'my_skill', '../up', '1st', 'a--b', '', 'x'.repeat(31)];
  const cases = [
    ...badNames.map((name) => ['skill', { name }, 'not a valid name']),
    ['skill', { name: 'class' }, 'factory function'],
    ['skill', { name: 'skill-weather' }, 'Leave out "skill-"'],
    ['skill', { name: 'send-sms' }, 'already exists'],
    ['skill', { name: 'texts', prefix: 'send-sms' }, 'belong to send-sms'],
    ['skill', { name: 'texts', scope: 'Two Words' }, 'not a valid scope'],
    ['skill', { name: 'texts', operation: 'close' }, 'every skill set has'],
    ['operation', { name: 'listReplies', skill: 'send-sms' }, 'already exists'],
    ['operation', { name: 'drivers', skill: 'send-sms' }, 'already exists'],
    ['operation', { name: 'a.b', skill: 'send-sms' }, 'not a valid operation name'],
    ['operation', { name: 'more', skill: 'sms' }, 'Choose from: send-sms'],
  ];
  expect(await generate(...cases)).toEqual(
    cases.map(([, , message]) => ({ error: expect.stringContaining(message), changes: 0 })),
  );
});
