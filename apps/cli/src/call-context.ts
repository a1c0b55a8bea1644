import type { CallContext } from '@agent-skills/runtime';
import { positiveInteger, type Flags } from './flags.js';

/** What the flags say about each call. Ctrl-C cancels, so that the result can tell what was done. */
export function callContext(
  flags: Flags,
  { usesStdin }: { usesStdin: boolean },
): CallContext & { signal: AbortSignal } {
  const canAsk = !usesStdin && process.stdin.isTTY && process.stderr.isTTY;
  return {
    caller: flags.caller,
    timeoutMs: positiveInteger(flags, 'timeout'),
    dryRun: flags['dry-run'],
    signal: interruption(),
    approve: flags.yes
      ? () => true
      : canAsk
        ? async (request) => (await import('./terminal/ask-approval.js')).askApproval(request)
        : undefined,
  };
}

/** Aborts at the first SIGINT or SIGTERM. A second one ends the process at once. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  const abort = () => {
    process.off('SIGINT', abort).off('SIGTERM', abort);
    controller.abort();
  };
  process.on('SIGINT', abort).on('SIGTERM', abort);
  return controller.signal;
}
