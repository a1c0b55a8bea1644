import { join } from 'node:path';
import {
  generateFiles,
  names,
  readJson,
  updateJson,
  type GeneratorCallback,
  type Tree,
} from '@nx/devkit';
import { checkKebabCase, checkOperationName, checkPackageName } from '../check-names';
import operationGenerator from '../operation/generator';
import { runTool } from '../run-tool';
import { skillPackages, SKILLS_FOLDER } from '../skill-packages';

export interface SkillOptions {
  readonly name: string;
  readonly scope?: string;
  readonly description?: string;
  readonly prefix?: string;
  readonly operation?: string;
}

export default async function skillGenerator(
  tree: Tree,
  options: SkillOptions,
): Promise<GeneratorCallback> {
  const { name, scope = 'general', prefix = name, operation = 'run', description } = options;
  const root = `${SKILLS_FOLDER}/${name}`;
  checkPackageName(name);
  checkKebabCase('scope', scope);
  checkKebabCase('prefix', prefix);
  checkOperationName(operation);
  if (tree.exists(root))
    throw new Error(`${root} already exists. Add to it with the operation generator.`);
  const owner = skillPackages(tree).find(({ prefixes }) => prefixes.includes(prefix));
  if (owner)
    throw new Error(
      `Ids that start with "${prefix}." belong to ${owner.name}. Choose another name, or a --prefix.`,
    );

  generateFiles(tree, join(__dirname, '../../src/skill/files'), root, {
    name,
    scope,
    prefix,
    factory: names(name).propertyName,
    operation: names(operation).propertyName,
    description: description ?? `The ${name} skills for AI agents.`,
    zodRange: readJson<{ peerDependencies: { zod: string } }>(tree, 'libs/contracts/package.json')
      .peerDependencies.zod,
  });
  tree.write(`${root}/LICENSE`, tree.read('LICENSE') ?? '');
  bundleWithCommand(tree, `@agent-skills/skill-${name}`);
  const snapshotContract = await operationGenerator(tree, {
    name: operation,
    skill: name,
    description,
  });

  return () => {
    // In two steps, since only a frozen install links a new workspace package at the root.
    runTool(tree, 'pnpm', [
      'install',
      '--lockfile-only',
      '--no-frozen-lockfile',
      '--prefer-offline',
    ]);
    runTool(tree, 'pnpm', ['install', '--frozen-lockfile']);
    runTool(tree, 'nx', ['sync']);
    return snapshotContract();
  };
}

/** The command offers every skill package that it depends on. */
function bundleWithCommand(tree: Tree, packageName: string): void {
  updateJson<{ dependencies?: Record<string, string> }>(
    tree,
    'apps/cli/package.json',
    (manifest) => {
      const entries = Object.entries({ ...manifest.dependencies, [packageName]: 'workspace:^' });
      return {
        ...manifest,
        dependencies: Object.fromEntries(entries.sort(([a], [b]) => a.localeCompare(b))),
      };
    },
  );
}
