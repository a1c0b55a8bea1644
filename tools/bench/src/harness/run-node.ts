import { execFileSync } from 'node:child_process';

/** Variables such as NODE_EXTRA_CA_CERTS slow an empty process too, which would flatter a ratio. */
export const plainEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    (entry): entry is [string, string] => !entry[0].startsWith('NODE_'),
  ),
);

/** Runs a new Node process to its end, and returns what it printed. */
export function runNode(args: readonly string[], input?: string): string {
  return execFileSync(process.execPath, args, {
    env: plainEnv,
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
}
