import { execFileSync } from 'node:child_process';

interface RunOptions {
  readonly cwd?: string;
}

/** Runs a program for its output. Arguments go as they are, through no shell. */
export function capture(
  program: string,
  args: readonly string[],
  { cwd }: RunOptions = {},
): string {
  return execFileSync(program, args, {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: Infinity,
  }).trimEnd();
}

/** Runs a program where people can watch it. */
export function run(program: string, args: readonly string[], { cwd }: RunOptions = {}): void {
  execFileSync(program, args, { cwd, stdio: ['ignore', 'inherit', 'inherit'] });
}

export function git(...args: string[]): string {
  return capture('git', args);
}

export function lines(text: string): string[] {
  return text.split('\n').filter(Boolean);
}

/** Ends a command with a message for people instead of a stack. */
export function fail(error: unknown): never {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
