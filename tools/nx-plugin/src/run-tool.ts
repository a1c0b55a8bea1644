import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { readJson, type Tree } from '@nx/devkit';

/** Runs one of the workspace's tools by its path, since none need be installed globally. */
export function runTool(tree: Tree, tool: string, args: string[]): void {
  const manifest = `node_modules/${tool}/package.json`;
  const script = readJson<{ bin: Record<string, string> }>(tree, manifest).bin[tool] ?? '';
  execFileSync(process.execPath, [join(dirname(manifest), script), ...args], {
    cwd: tree.root,
    stdio: 'inherit',
  });
}
