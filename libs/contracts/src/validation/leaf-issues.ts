import type { z } from 'zod';
import { valueAt, type Path } from './value-path.js';

export type Issue = z.core.$ZodIssue;

/**
 * Issues with full paths, and each failed union replaced by the issues of the branch that the
 * caller most likely meant. A union stays when no branch is nearer than the others.
 */
export function leafIssues(issues: readonly Issue[], input: unknown, base: Path = []): Issue[] {
  return issues.flatMap((relative) => {
    const issue = { ...relative, path: [...base, ...relative.path] };
    if (issue.code !== 'invalid_union') return [issue];
    const [best, second] = issue.errors
      .map((branch) => leafIssues(branch, input, issue.path))
      .map((leaves) => ({ leaves, distance: distance(leaves, input, issue.path.length) }))
      .sort((a, b) => a.distance - b.distance);
    const isClear =
      best &&
      best.distance < WRONG_KIND &&
      (best.distance < 1 || best.distance !== second?.distance);
    return isClear ? best.leaves : [issue];
  });
}

const WRONG_KIND = 1e9;

// A null weighs next to nothing, since dropping it may be all that the branch needs.
function distance(leaves: readonly Issue[], input: unknown, depth: number): number {
  const weigh = (path: Path, weight: number) => (valueAt(input, path) === null ? 1e-6 : weight);
  let total = 0;
  for (const leaf of leaves) {
    if (leaf.code === 'unrecognized_keys') {
      for (const key of leaf.keys) total += weigh([...leaf.path, key], 2);
    } else if (leaf.path.length > depth) {
      total += valueAt(input, leaf.path) === null ? 1e-3 : leaf.code === 'invalid_value' ? 3 : 1;
    } else {
      total += isWrongKind(leaf) ? WRONG_KIND : 1;
    }
  }
  return total;
}

function isWrongKind(issue: Issue): boolean {
  if (issue.code === 'custom') return issue.params?.wrongKind === true;
  return ['invalid_type', 'invalid_value', 'invalid_union'].includes(issue.code);
}
