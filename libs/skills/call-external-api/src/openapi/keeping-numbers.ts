import { keepLongNumbers } from '@agent-skills/kit/exact-json';
import { z } from 'zod';

/** Where no type says what a member of an object or array is, a long number must not turn into a string. */
export function keepingNumbers(
  schema: z.ZodType,
  members: readonly (readonly [key: string, member: z.ZodType])[],
  others: z.ZodType,
): z.ZodType {
  if (!isUntyped(others) && !members.some(([, member]) => isUntyped(member))) return schema;
  const byKey = new Map(members);
  const keeping = z.preprocess(
    (parent) => keepLongNumbers(parent, (key) => isUntyped(byKey.get(key) ?? others)),
    schema,
  );
  // A union with a tag finds its branch by these, which a pipe takes from its first half.
  Object.defineProperty(keeping.in._zod, 'propValues', { get: () => schema._zod.propValues });
  return keeping;
}

function isUntyped({ _zod: { def } }: z.core.$ZodType): boolean {
  return 'innerType' in def ? isUntyped(def.innerType as z.ZodType) : def.type === 'unknown';
}
