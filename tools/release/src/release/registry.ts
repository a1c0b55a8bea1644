import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import semver from 'semver';
import { packedManifest, packLibrary } from '../packages/pack-library.js';
import { readManifest, shippedDependencies } from '../manifest.js';
import { capture, run } from '../run.js';

// A public registry can take a while to show what was just published.
const WAITS_MS = [0, 2_000, 8_000, 20_000];

export function isPublished(name: string, version: string): boolean {
  try {
    return capture('npm', ['view', `${name}@${version}`, 'version', '--prefer-online']) === version;
  } catch (error) {
    // Any other failure says nothing of what the registry holds.
    if (String(error).includes('E404')) return false;
    throw error;
  }
}

/** Publishes the built library in this folder, once the registry has all that it depends on. */
export async function publishLibrary(root: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'agent-skills-publish-'));
  try {
    const tarball = packLibrary(root, folder);
    const ranges = shippedDependencies(packedManifest(tarball));
    for (const [name, range] of Object.entries(shippedDependencies(readManifest(root)))) {
      if (range.startsWith('workspace:'))
        await awaitPublished(name, semver.minVersion(ranges[name] ?? '')?.version ?? '');
    }
    run('npm', ['publish', tarball, '--loglevel=warn']);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function awaitPublished(name: string, version: string): Promise<void> {
  for (const wait of WAITS_MS) {
    await sleep(wait);
    if (isPublished(name, version)) return;
  }
  throw new Error(
    `It depends on ${name}@${version}, which the registry lacks, so it was not published.`,
  );
}
