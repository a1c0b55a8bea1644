import { resolve } from 'node:path';
import { shellLine } from '@agent-skills/kit/shell-line';
import type { Flags } from './flags.js';

export const PROGRAM = ['npx', '@agent-skills/cli'] as const;

/** How to run a skill from any folder, under the configuration and caller that these flags name. */
export function runLine(id: string, input: unknown, { config, caller }: Flags): string {
  return shellLine([
    ...[...PROGRAM, 'run', id],
    ...(config === undefined ? [] : ['--config', resolve(config)]),
    ...(caller === undefined ? [] : ['--caller', caller]),
    ...['--input', JSON.stringify(input)],
  ]);
}
