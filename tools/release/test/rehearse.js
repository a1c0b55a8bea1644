// `npm run rehearse`: a release of the last commit that reaches nothing outside this machine.
import { shellLine } from '@agent-skills/kit/shell-line';
import { cloneWorkspace, published, registry, sh, userProject } from './stage.js';

try {
  await cloneWorkspace();
  await sh(shellLine(['npm', 'run', 'release', '--', ...process.argv.slice(2)]), { show: true });
  const versions = await published();
  const user = await userProject('user');
  await user(`npm install ${versions.join(' ')}`);
  console.log(`\nPublished on loopback, and installed from there:\n  ${versions.join('\n  ')}`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  await registry.stop();
}
