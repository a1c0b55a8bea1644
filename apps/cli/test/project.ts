import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
export const command = pathOf('../bin/agent-skills.js');

const folders = [];
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true })));

/** A user's folder with these files and no packages of its own. Objects are saved as JSON. */
export function project(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'agent-skills-cli-')));
  folders.push(folder);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(
      join(folder, name),
      typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
    );
  }
  const start = (args, nodeArgs = []) =>
    spawn(process.execPath, [...nodeArgs, command, ...args], { cwd: folder });
  return { folder, start, run: (args, stdin, nodeArgs) => finish(start(args, nodeArgs), stdin) };
}

/** A project with the skills of `demo-skills.js`, and a database that is empty. */
export function demoProject(files) {
  const skills = {
    './demo.js': {},
    'query-database': { connections: { db: { url: 'sqlite:empty.db' } } },
  };
  const made = project({ 'agent-skills.config.json': { skills }, 'empty.db': '', ...files });
  symlinkSync(pathOf('demo-skills.js'), join(made.folder, 'demo.js'));
  return made;
}

export async function finish(child, stdin) {
  child.stdin.on('error', () => undefined).end(stdin);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { stdout, stderr, status };
}

export const linesOf = ({ stdout }) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
