import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const made = [];
afterAll(() => made.forEach((folder) => rmSync(folder, { recursive: true })));

/** A folder with these files, in which zod and the contracts can be imported. */
export function folderWith(files) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'agent-skills-runtime-')));
  made.push(folder);
  const place = (name) => (
    mkdirSync(dirname(join(folder, name)), { recursive: true }),
    join(folder, name)
  );
  for (const name of ['zod', '@agent-skills/contracts'])
    symlinkSync(
      fileURLToPath(new URL(`../node_modules/${name}`, import.meta.url)),
      place(`node_modules/${name}`),
    );
  for (const [name, content] of Object.entries(files)) writeFileSync(place(name), content);
  return folder;
}

/** A package whose `<prefix>.show` answers with its configuration, and whose `<prefix>.relay` calls another skill. */
export function packageFiles(at, prefix, manifest = {}) {
  const exports = { '.': { types: './index.d.ts', import: './lib/main.js' } };
  return {
    [`${at}/package.json`]: JSON.stringify({
      type: 'module',
      exports,
      agentSkills: { prefixes: [prefix] },
      ...manifest,
    }),
    [`${at}/lib/main.js`]: `
      import { defineSkill, defineSkillSet } from '@agent-skills/contracts';
      import { z } from 'zod';
      const shared = { description: '', input: z.looseObject({}), output: z.unknown(), effect: 'read' };
      export default defineSkillSet({
        name: '${at}',
        config: z.object({ text: z.string().optional(), port: z.int().optional(), tls: z.boolean().optional(), apis: z.looseObject({}).optional() }),
        create: (config, where) => ({
          skills: {
            show: defineSkill({ ...shared, id: '${prefix}.show', execute: () => ({ config, where, at: '${at}' }) }),
            relay: defineSkill({ ...shared, id: '${prefix}.relay', execute: ({ to }, { call }) => call(to, {}) }),
          },
          configured: Object.keys(config.apis ?? {}).map((api) => defineSkill({ ...shared, id: api + '.get', execute: () => api })),
        }),
      });`,
  };
}
