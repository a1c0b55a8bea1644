import type { SkillResult } from '@agent-skills/contracts';
import { statusOf } from './exit-status.js';
import type { Flags } from './flags.js';
import { plainResult } from './plain-result.js';
import { describeError } from './terminal/describe-error.js';
import { paint } from './terminal/style.js';

/** Prints one line of JSON for a program or, on a terminal, what `forPeople` makes. */
export async function print(
  flags: Flags,
  value: unknown,
  forPeople: () => string | Promise<string>,
): Promise<void> {
  process.stdout.write(
    `${isForPeople(flags) ? (await forPeople()).trimEnd() : JSON.stringify(value)}\n`,
  );
}

function isForPeople({ json }: Flags): boolean {
  return process.stdout.isTTY && !json;
}

/** Returns the exit status. */
export async function printResult(flags: Flags, given: SkillResult): Promise<number> {
  const { result, line } = plainResult(given);
  process.stdout.write(`${isForPeople(flags) ? await describeResult(flags, result) : line}\n`);
  return statusOf(result);
}

async function describeResult(flags: Flags, result: SkillResult): Promise<string> {
  if (!result.success) return describeError(result.error, process.stdout).trimEnd();
  const { describeData } = await import('./terminal/describe-data.js');
  const { skillId, attempts } = result.metadata;
  const notes = [
    skillId,
    `${Math.round(result.durationMs)} ms`,
    attempts > 1 && `${attempts} attempts`,
    flags['dry-run'] && 'dry run',
  ];
  return `${describeData(result.data)}\n${paint('green', '✓')} ${paint('dim', notes.filter(Boolean).join(' · '))}`;
}
