import type { AnySkillSet } from '@agent-skills/contracts';
import { conformanceChecks, type ConformanceOptions } from './checks.js';

/** Jest's and Vitest's globals have this shape, and so has the `node:test` module. */
interface TestRunner {
  describe(title: string, body: () => void): unknown;
  it(title: string, body: () => Promise<void>): unknown;
}

/**
 * Registers the tests that every skill package must pass.
 *
 * @example
 * describeConformance(() => weather({ apiKey: 'test' }));
 */
export function describeConformance(
  createSet: () => AnySkillSet | Promise<AnySkillSet>,
  options: ConformanceOptions & { readonly runner?: TestRunner } = {},
): void {
  const runner = options.runner ?? (globalThis as unknown as TestRunner);
  runner.describe('conformance', () => {
    for (const [title, check] of Object.entries(conformanceChecks(createSet, options)))
      runner.it(title, check);
  });
}
