import { readManifest } from '../manifest.js';
import { git } from '../run.js';
import { classifyChanges, type Change } from './classify.js';
import {
  formatSnapshot,
  parseSnapshot,
  readCommittedSnapshot,
  SNAPSHOT_FILE,
  takeSnapshot,
} from './snapshot.js';

export function isSkillPackage(root: string): boolean {
  return readManifest(root).agentSkills !== undefined;
}

/** Throws unless the committed snapshot is that of the built package. */
export async function assertFreshSnapshot(root: string): Promise<void> {
  if (readCommittedSnapshot(root) !== formatSnapshot(await takeSnapshot(root))) {
    throw new Error(
      `${root}/${SNAPSHOT_FILE} is stale. Run "npm run contracts" and commit the result.`,
    );
  }
}

/** How the committed contract differs from the one that was released under this tag. */
export function changesSince(tag: string | undefined, root: string): Change[] {
  const now = readCommittedSnapshot(root);
  const path = `${root}/${SNAPSHOT_FILE}`;
  if (tag === undefined || now === undefined || git('ls-tree', tag, path) === '') return [];
  return classifyChanges(parseSnapshot(git('show', `${tag}:${path}`)), parseSnapshot(now));
}
