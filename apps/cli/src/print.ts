import type { SkillResult } from '@agent-skills/contracts';
import { statusOf } from './exit-status.js';
import type { Flags } from './flags.js';
import { describeError } from './terminal/describe-error.js';
import { paint } from './terminal/style.js';

/** Prints one line of JSON for a program or, on a terminal, what `forPeople` makes. */
export async function print(
  flags: Flags,
  value: unknown,
  forPeople: () => string | Promise<string>,
): Promise<void> {
  const text =
    process.stdout.isTTY && !flags.json ? (await forPeople()).trimEnd() : JSON.stringify(value);
  process.stdout.write(`${text}\n`);
}

/** Returns the exit status. */
export async function printResult(flags: Flags, result: SkillResult): Promise<number> {
  await print(flags, result, async () => {
    if (!result.success) return describeError(result.error, process.stdout);
    const { describeData } = await import('./terminal/describe-data.js');
    const { skillId, attempts } = result.metadata;
    const notes = [
      skillId,
      `${Math.round(result.durationMs)} ms`,
      attempts > 1 && `${attempts} attempts`,
      flags['dry-run'] && 'dry run',
    ];
    return `${describeData(result.data)}\n${paint('green', '✓')} ${paint('dim', notes.filter(Boolean).join(' · '))}`;
  });
  return statusOf(result);
}
