// Part of `npm run test:release`: follows the tutorial, word for word, in a fresh clone.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { allCodeBlocks } from '@agent-skills/doc-examples';
import { clone, cloneWorkspace, registry, sh } from './stage.js';

after(() => registry.stop());

test('the tutorial ends with a released skill', async () => {
  await cloneWorkspace();
  let cwd = clone;
  let printed;
  for (const { code, path } of allCodeBlocks(join(clone, 'docs/tutorial.md'))) {
    if (path) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), code);
    } else {
      printed = await sh(`set -e\n${code}pwd`, { cwd });
      cwd = printed.split('\n').at(-1);
    }
  }
  assert.match(printed, /installed from there:[^]*@agent-skills\/skill-weather@1\.0\.0/);
  await sh('npm run format -- --check && npm run contracts -- --check');
});
