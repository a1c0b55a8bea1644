import { hasCommitPoint, type Logger, type SkillResult } from '@agent-skills/contracts';
import type { CallScope } from '../call/call-scope.js';
import type { CallRecord } from './call-record.js';
import type { Tallies } from './tallies.js';

/** Counts, logs and announces each finished call. */
export class Observer {
  readonly listeners = new Set<(record: CallRecord) => void>();

  constructor(
    private readonly tallies: Tallies,
    private readonly logger: Logger | undefined,
  ) {
    if (!logger) return;
    this.listeners.add((record) => {
      if (record.status === 'success') logger.info(record, 'call');
      else if (record.code === 'INTERNAL_ERROR' || record.code === 'OUTCOME_UNKNOWN')
        logger.error(record, 'call');
      else logger.warn(record, 'call');
    });
  }

  finished(scope: CallScope, answer: SkillResult): void {
    const { entry, replayed } = scope;
    // A stand-in has its own record, so this skill's failure is not hidden behind its success.
    const result = scope.ownResult ?? answer;
    const durationMs = replayed ? 0 : result.durationMs;
    (entry?.tally ?? this.tallies.of('unknown')).add(result, durationMs);
    if (!replayed && entry?.canary?.record(entry.skill.version, result))
      this.logger?.warn(entry.canary.state, 'canary rolled back');
    if (this.listeners.size === 0) return;
    const record = recordOf(scope, result, durationMs);
    for (const listener of this.listeners) {
      try {
        listener(record);
      } catch {
        // A broken log or listener must not cost the caller its result.
      }
    }
  }
}

function recordOf(scope: CallScope, result: SkillResult, durationMs: number): CallRecord {
  const { accepted, replayed } = scope;
  const { metadata } = result;
  return {
    requestId: accepted?.requestId ?? metadata.requestId,
    traceId: scope.traceId,
    skillId: scope.entry?.skill.id ?? metadata.skillId,
    version: metadata.version,
    caller: scope.caller,
    status: result.success ? 'success' : 'error',
    code: result.success ? undefined : result.error.code,
    durationMs,
    attempts: replayed ? 0 : metadata.attempts,
    inputHash: accepted && hasCommitPoint(accepted.effect) ? hashOrNothing(scope) : undefined,
    dryRun: scope.dryRun || undefined,
    replayed: replayed || undefined,
    parentRequestId: scope.origin?.scope.accepted?.requestId,
  };
}

// An input that a schema passes through unread can be a cycle, which has no hash.
function hashOrNothing(scope: CallScope): string | undefined {
  try {
    return scope.inputHash;
  } catch {
    return undefined;
  }
}
