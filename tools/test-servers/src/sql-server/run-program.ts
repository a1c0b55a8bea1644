import { execFile, type ExecFileOptions } from 'node:child_process';
import { promisify } from 'node:util';
import { requireProgram } from '../core/index.js';

/** Runs a program to its end, and returns what it printed. */
export async function runProgram(
  program: string,
  args: readonly string[],
  {
    input = '',
    ...options
  }: Pick<ExecFileOptions, 'cwd' | 'env' | 'uid' | 'gid'> & { input?: string } = {},
): Promise<string> {
  const running = promisify(execFile)(requireProgram(program), args, {
    ...options,
    maxBuffer: 2 ** 28,
  });
  // A program that fails stops reading, and its exit status tells why.
  running.child.stdin?.on('error', () => undefined).end(input);
  return (await running).stdout;
}
