import { SkillError, type AnySkill } from '@agent-skills/contracts';
import { matcher } from '../patterns.js';
import type { Policies } from '../policies.js';

/** The entry of `callers` that serves a call which names no caller. */
export const DEFAULT_CALLER = 'default';

type Rule = NonNullable<Policies['callers']>[string];
/** Why this skill is refused, or null. */
type Judge = (skill: AnySkill) => string | null;

/** Who may call what. Without any rules, everyone may call everything. */
export class Callers {
  private readonly judges: ReadonlyMap<string, Judge> | undefined;

  constructor(rules: Policies['callers']) {
    this.judges =
      rules && new Map(Object.entries(rules).map(([name, rule]) => [name, judgeFor(name, rule)]));
  }

  allows(caller: string | undefined, skill: AnySkill): boolean {
    return !this.judges || this.judges.get(caller ?? DEFAULT_CALLER)?.(skill) === null;
  }

  check(caller: string | undefined, skill: AnySkill): void {
    if (this.allows(caller, skill)) return;
    const reason = this.judges?.get(caller ?? DEFAULT_CALLER)?.(skill);
    if (reason)
      throw new SkillError('PERMISSION_DENIED', reason, {
        hint: 'Only the operator can allow it, under "callers".',
      });
    throw new SkillError(
      'PERMISSION_DENIED',
      caller === undefined ? 'The call names no caller.' : `The caller "${caller}" is not known.`,
      {
        hint: `Name one of the configured callers. A call that names none is "${DEFAULT_CALLER}".`,
      },
    );
  }
}

function judgeFor(name: string, { allow, deny, grants }: Rule): Judge {
  const [allowed, denied, granted] = [matcher(allow), matcher(deny), matcher(grants)];
  const verdicts = new Map<AnySkill, string | null>();
  const judge: Judge = ({ id, requires }) => {
    if (!allowed(id) || denied(id)) return `The caller "${name}" may not call ${id}.`;
    const missing = requires.filter((capability) => !granted(capability));
    return missing.length === 0
      ? null
      : `${id} requires ${missing.join(' and ')}, which the caller "${name}" is not granted.`;
  };
  return (skill) => {
    let verdict = verdicts.get(skill);
    if (verdict === undefined) verdicts.set(skill, (verdict = judge(skill)));
    return verdict;
  };
}
