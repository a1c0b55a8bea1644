import { callContext } from '../call-context.js';
import type { Flags } from '../flags.js';
import { readInput } from '../input/read-input.js';
import { printResult } from '../print.js';
import { ProgressBar } from '../terminal/progress-bar.js';
import { withRuntime } from '../with-runtime.js';

export default async function run(flags: Flags, [id = '']: readonly string[]): Promise<number> {
  const input = await readInput(flags);
  const context = callContext(flags, { usesStdin: flags.input === '-' });
  return withRuntime(flags, { only: id, workingDir: process.cwd() }, async (runtime) => {
    const bar = new ProgressBar();
    const result = await runtime.execute(id, input, { ...context, onProgress: bar.show });
    bar.clear();
    return printResult(flags, result);
  });
}
