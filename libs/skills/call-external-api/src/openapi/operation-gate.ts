import { unescape } from 'node:querystring';
import { SkillError } from '@agent-skills/contracts';
import type { Operation } from './operations.js';

/** Holds `http.request` to the operations that the operator chose, or it would be a way around the choice. */
export class OperationGate {
  constructor(
    private readonly apiName: string,
    private readonly all: readonly Operation[],
    private readonly chosen: readonly Operation[],
  ) {}

  check(method: string, path: string): void {
    const segments = unescape(path).split('/');
    const matching = this.all.filter(
      (operation) => operation.method === method && matches(literalsOf(operation), segments),
    );
    // As in a router, /users/me is not /users/{id}.
    const best = Math.max(...matching.map(literalLength));
    if (
      matching.some(
        (operation) => literalLength(operation) === best && this.chosen.includes(operation),
      )
    )
      return;
    throw new SkillError(
      'PERMISSION_DENIED',
      `${method} ${path.slice(0, 200)} is not among the operations allowed for "${this.apiName}".`,
      {
        hint: `Use one of the skills whose ids start with "${this.apiName}.".`,
      },
    );
  }
}

/** For each segment, the fixed texts around its parameters. */
function literalsOf({ template }: Operation): string[][] {
  return template
    .replace(/\?.*/s, '')
    .split('/')
    .map((segment) => segment.split(/\{[^}]*\}/));
}

function literalLength(operation: Operation): number {
  return literalsOf(operation).flat().join('').length;
}

function matches(template: readonly string[][], segments: readonly string[]): boolean {
  return (
    template.length === segments.length &&
    template.every((literals, index) => fits(literals, segments[index] ?? ''))
  );
}

// Each parameter takes at least one character.
function fits([first = '', ...rest]: readonly string[], segment: string): boolean {
  const last = rest.pop();
  if (last === undefined) return segment === first;
  let end = first.length;
  for (const literal of rest) {
    const at = segment.indexOf(literal, end + 1);
    if (at < 0) return false;
    end = at + literal.length;
  }
  return segment.startsWith(first) && segment.endsWith(last) && segment.length - last.length > end;
}
