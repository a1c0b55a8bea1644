import { spawn } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { init } from 'es-module-lexer';
import { rewrite } from '../bundle/relocate.js';
import { finish, linesOf, project } from './project.js';

const own = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const parse = ['run', 'ipc.parse', '-i', '{"text":"G06F 16/2455"}'];

describe('rewriting a module', () => {
  beforeAll(() => init);
  const rewritten = (source) => rewrite(source, 'URL', (name) => name === './near.js');

  test.each([
    ["import a from 'pg';", "const { default: a } = await installed$.importFrom(URL, 'pg');"],
    ["import * as a from 'pg';", "const a = await installed$.importFrom(URL, 'pg');"],
    [
      "import a, { b, c as d } from 'node:fs';",
      "const { default: a, b, c: d } = installed$.builtIn('node:fs');",
    ],
    [
      "import a from '../package.json' with { type: 'json' };",
      "const a = installed$.readJson(URL, '../package.json');",
    ],
    ['import(name); import.meta.url;', 'installed$.importFrom(URL, name); URL;'],
    ["import('./near.js'); 'import(name)';", "import('./near.js'); 'import(name)';"],
  ])('%s', (source, expected) => {
    expect(rewritten(source).replace(/ +/g, ' ')).toBe(expected);
  });

  test.each(["export * from 'pg';", "import 'pg';", 'import.meta.dirname;'])(
    'refuses %s',
    (source) => expect(() => rewritten(source)).toThrow('can bundle only'),
  );
});

test('a copy of a built-in skill beside the configuration wins over the bundled one', async () => {
  const copy = 'node_modules/@agent-skills/skill-ipc-classifier';
  const { run } = project({
    [`${copy}/package.json`]: {
      type: 'module',
      agentSkills: { prefixes: ['ipc'], needsConfig: false },
    },
    [`${copy}/index.js`]: 'await null; throw new Error("This is the copy.");',
  });
  expect((await run(parse)).stderr).toContain('This is the copy.');
});

test('a package that never finishes loading is a failure', async () => {
  const { run } = project({
    'agent-skills.config.json': { skills: { './stuck.mjs': {} } },
    'stuck.mjs': 'await new Promise(() => {});',
  });
  expect(await run(['list'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('never'),
  });
});

test('an installation keeps its compiled code, and works when that is damaged or cannot be kept', async () => {
  const { folder } = project({ 'node_modules/.cache': 'A file, where the folder would be.' });
  const installs = [project().folder, folder];
  for (const install of installs) {
    for (const path of ['package.json', 'bin', 'dist/bundle.js', 'dist/launch/index.cjs'])
      cpSync(own(path), join(install, path), { recursive: true });
    mkdirSync(join(install, 'node_modules'), { recursive: true });
    for (const name of ['@agent-skills', 'import-meta-resolve'])
      symlinkSync(own(`node_modules/${name}`), join(install, 'node_modules', name));
  }
  const works = async (cwd) => {
    const outcome = await finish(
      spawn(process.execPath, ['bin/agent-skills.js', ...parse], { cwd }),
    );
    expect([outcome.stderr, linesOf(outcome)[0].success]).toEqual(['', true]);
  };
  const compiled = join(installs[0], 'node_modules/.cache/compiled');
  const help = ['bin/agent-skills.js', 'run', '--help'];
  await finish(spawn(process.execPath, help, { cwd: installs[0] }));
  expect(existsSync(compiled)).toBe(false);
  await Promise.all(installs.map(works));

  const [cache, ...others] = readdirSync(compiled).map((name) => join(compiled, name));
  expect(others).toEqual([]);
  writeFileSync(cache, readFileSync(cache).subarray(0, 5000));
  await works(installs[0]);
  expect(readFileSync(cache).length).toBeGreaterThan(5000);
});
