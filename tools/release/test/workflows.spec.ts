import { spawnSync } from 'node:child_process';
import { describeIfInstalled, requireProgram } from '@agent-skills/test-servers/core';

describeIfInstalled(['actionlint'], 'the GitHub workflows', () => {
  it('pass actionlint', () => {
    const workflows = ['ci', 'release'].map((name) => `.github/workflows/${name}.yml`);
    const { status, stdout } = spawnSync(requireProgram('actionlint'), workflows, {
      cwd: new URL('../../..', import.meta.url),
      encoding: 'utf8',
    });
    expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
  });
});
