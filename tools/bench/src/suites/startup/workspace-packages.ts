import { readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { COMMAND } from '../../harness/command.js';

export interface Manifest {
  readonly name: string;
  readonly files?: readonly string[];
  readonly exports?: Readonly<Record<string, unknown>>;
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly optionalDependencies?: Readonly<Record<string, string>>;
  readonly peerDependencies?: Readonly<Record<string, string>>;
  readonly peerDependenciesMeta?: Readonly<Record<string, { optional?: boolean }>>;
  readonly agentSkills?: { readonly exampleConfig?: object };
}

export const commandFolder = realpathSync(join(COMMAND, '../..'));

export function manifestIn(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
}

/** The folders of the workspace's packages that the command brings with it. */
export function broughtByCommand(): string[] {
  return Object.keys(manifestIn(commandFolder).dependencies ?? {})
    .filter((name) => name.startsWith('@agent-skills/'))
    .map((name) => realpathSync(join(commandFolder, 'node_modules', name)));
}
