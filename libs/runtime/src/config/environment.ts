import { isSkillError, SkillError, type FieldProblem } from '@agent-skills/contracts';
import { z } from 'zod';

export type Environment = Readonly<Record<string, string | undefined>>;

const REFERENCE = /\$(\$?)\{([A-Za-z_]\w*)(:[^{}]*)?\}/g;

/**
 * Hands `use` the value with each `${NAME}` replaced; `$${NAME}` stays as text. The environment has
 * only text, so where `use` wants a number or a boolean of a reference, it is read as one.
 */
export function withEnvironment<Result>(
  value: unknown,
  { env, place }: { env: Environment; place: string },
  use: (expanded: unknown) => Result,
): Result {
  const expand = (item: unknown, path: PropertyKey[], literals: ReadonlySet<string>): unknown => {
    if (Array.isArray(item))
      return item.map((part, index) => expand(part, [...path, index], literals));
    if (typeof item === 'object' && item !== null)
      return Object.fromEntries(
        Object.entries(item).map(([key, part]) => [key, expand(part, [...path, key], literals)]),
      );
    if (typeof item !== 'string' || !item.includes('${')) return item;
    const at = z.core.toDotPath(path);
    const text = item.replace(REFERENCE, (whole, escaped: string, name: string, more?: string) => {
      // Kept as text, a shell's ${NAME:-default} would be sent as the password that it stands for.
      if (more !== undefined && !escaped)
        throw new SkillError('CONFIG_INVALID', `${place} has "\${${name}:…}" in ${at}.`, {
          hint: 'Only ${NAME} reads the environment, with no default. Write $${ for the text itself.',
        });
      const found = escaped ? whole.slice(1) : env[name];
      if (typeof found === 'string') return found;
      throw new SkillError(
        'CONFIG_INVALID',
        `The environment variable ${name} is not set. ${place} needs it for ${at}.`,
        {
          hint: `Set ${name} where the program starts. For an MCP client, that is the "env" of its server entry.`,
        },
      );
    });
    return literals.has(at) && /^(?:true|false|-?(?:0|[1-9]\d*)(?:\.\d+)?)$/.test(text)
      ? JSON.parse(text)
      : text;
  };
  try {
    return use(expand(value, [], new Set()));
  } catch (thrown) {
    const literals = placesWantingLiterals(thrown);
    if (literals.size === 0) throw thrown;
    return use(expand(value, [], literals));
  }
}

function placesWantingLiterals(thrown: unknown): Set<string> {
  const details = isSkillError(thrown)
    ? (thrown.details as { issues?: FieldProblem[] } | undefined)
    : undefined;
  const issues = details?.issues?.filter(({ expected }) =>
    /expected (?:number|int|boolean)/.test(expected),
  );
  return new Set(issues?.map(({ path }) => path));
}
