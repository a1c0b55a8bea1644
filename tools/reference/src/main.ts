import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { loadSkillPackage } from '@agent-skills/release/skill-package';
import { referencePages } from './pages.js';
import { staleFiles, writePages } from './sync-folder.js';

const SKILLS = 'libs/skills';
const REFERENCE = 'docs/reference';

const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values;
const roots = readdirSync(SKILLS)
  .map((name) => join(SKILLS, name))
  .filter((root) => existsSync(join(root, 'package.json')));
const pages = referencePages(await Promise.all(roots.map(loadSkillPackage)));

if (!check) writePages(REFERENCE, pages);
const stale = staleFiles(REFERENCE, pages);
if (stale.length > 0) {
  console.error(
    `${REFERENCE} is stale (${stale.join(', ')}). Run "npm run contracts" and commit the result.`,
  );
  process.exitCode = 1;
}
