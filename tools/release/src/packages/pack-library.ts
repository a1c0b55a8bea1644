import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Manifest } from '../manifest.js';
import { capture, lines } from '../run.js';

/** Packs a built library, and gives the tarball's path. Unlike npm, pnpm fills in `workspace:` ranges. */
export function packLibrary(root: string, destination: string): string {
  // An unbuilt library would pack without code, and without an error.
  if (!existsSync(join(root, 'dist'))) throw new Error(`${root} is not built.`);
  removeOrphans(root);
  const report = capture('pnpm', ['pack', '--json', '--pack-destination', resolve(destination)], {
    cwd: root,
  });
  return (JSON.parse(report) as { filename: string }).filename;
}

export function packedFiles(tarball: string): string[] {
  return lines(capture('tar', ['-tzf', tarball])).map((path) => path.replace(/^package\//, ''));
}

export function packedManifest(tarball: string): Manifest {
  return JSON.parse(capture('tar', ['-xzOf', tarball, 'package/package.json'])) as Manifest;
}

// tsc leaves behind what it built from a source file that has since gone.
function removeOrphans(root: string): void {
  for (const file of readdirSync(join(root, 'dist'), { recursive: true, encoding: 'utf8' })) {
    const name = /^(.*)\.d\.ts$/.exec(file)?.[1];
    if (
      name === undefined ||
      ['ts', 'tsx'].some((ending) => existsSync(join(root, 'src', `${name}.${ending}`)))
    )
      continue;
    for (const ending of ['d.ts', 'js'])
      rmSync(join(root, 'dist', `${name}.${ending}`), { force: true });
  }
}
