import { findProgram } from './programs.js';

type Register = (title: string, body: () => void) => void;
declare const describe: Register & { skip: Register };
declare const it: Register;

/**
 * Jest's `describe`, for tests that need these programs (see `findProgram`). Without them it is
 * skipped with the reason, or fails when `REQUIRE_TEST_SERVERS=1`.
 */
export function describeIfInstalled(
  programs: readonly string[],
  title: string,
  body: () => void,
): void {
  const missing = programs.filter((program) => findProgram(program) === undefined);
  const reason = `${missing.join(', ')} not installed`;
  if (missing.length === 0) {
    describe(title, body);
  } else if (process.env.REQUIRE_TEST_SERVERS === '1') {
    it(title, () => {
      throw new Error(`${reason}, and REQUIRE_TEST_SERVERS=1`);
    });
  } else {
    process.stderr.write(`Skipped "${title}": ${reason}.\n`);
    describe.skip(`${title} (${reason})`, body);
  }
}
