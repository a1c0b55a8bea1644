import type { Library } from '../libraries.js';
import { git, lines } from '../run.js';

/** Throws unless this checkout holds exactly what main has committed, with its whole history. */
export function assertReleasable(libraries: readonly Library[]): void {
  const branch = git('rev-parse', '--abbrev-ref', 'HEAD');
  if (branch !== 'main')
    throw new Error(`Releases are made from main, not ${branch}. --dry-run works on any branch.`);
  if (git('rev-parse', '--is-shallow-repository') === 'true')
    throw new Error('The history is incomplete. Run "git fetch --unshallow".');

  const changed = lines(git('status', '--porcelain')).map((line) => line.slice(3));
  const dirty = changed.filter(
    (path) => !libraries.some(({ root }) => isLeftByDeadRun(path, root)),
  );
  if (dirty.length > 0) throw new Error(`Commit or remove these first:\n  ${dirty.join('\n  ')}`);

  git('fetch', '--tags', 'origin');
  if (git('rev-list', '--count', 'HEAD..origin/main') !== '0')
    throw new Error('main is behind origin/main. Pull first.');
}

// The next release writes both again.
function isLeftByDeadRun(path: string, root: string): boolean {
  if (path === `${root}/CHANGELOG.md`) return true;
  return (
    path === `${root}/package.json` &&
    git('diff', '--ignore-matching-lines=^  "version": ', 'HEAD', '--', path) === ''
  );
}
