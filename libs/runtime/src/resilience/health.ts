import type { AnySkillSet, HealthCheck } from '@agent-skills/contracts';
import { waitUpTo } from '../call/wait.js';
import type { SkillSupply } from '../registry/skill-supply.js';
import type { CircuitState } from './breaker.js';

/** A set's checks under its own name. A set with nothing to check counts as one healthy check. */
export async function checkSet(set: AnySkillSet, timeoutMs: number): Promise<HealthCheck[]> {
  const named = set
    .health()
    .then(({ checks }): HealthCheck[] =>
      checks.length === 0
        ? [{ name: set.name, healthy: true }]
        : checks.map((check) =>
            check.name === set.name ? check : { ...check, name: `${set.name}: ${check.name}` },
          ),
    );
  return inTime(set.name, named, timeoutMs);
}

export async function checkSupply(
  supply: SkillSupply | undefined,
  timeoutMs: number,
): Promise<HealthCheck[]> {
  return supply ? inTime('remotes', supply.retry(), timeoutMs) : [];
}

function inTime(
  name: string,
  checks: Promise<HealthCheck[]>,
  timeoutMs: number,
): Promise<HealthCheck[]> {
  return waitUpTo(undefined, timeoutMs, checks, () => [
    {
      name,
      healthy: false,
      message: `Its checks did not answer within ${timeoutMs} ms.`,
      hint: 'Check its hosts and ports, and any firewall on the way.',
    },
  ]);
}

export function checkCircuits(circuits: readonly CircuitState[]): HealthCheck[] {
  return circuits
    .filter(({ state }) => state === 'open')
    .map(({ skillId, target, failures, lastCode }) => ({
      name: target === undefined ? skillId : `${skillId}: ${target}`,
      healthy: false,
      message: `The circuit is open after ${failures} failures, the last with ${lastCode}.`,
    }));
}
