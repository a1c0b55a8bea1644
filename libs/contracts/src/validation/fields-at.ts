import { z } from 'zod';

type Schema = z.core.$ZodType;

/** The field names that the schema declares at a path, in any branch of its unions. */
export function fieldsAt(schema: Schema, path: readonly PropertyKey[]): string[] {
  const names = schemasAt(schema, path).flatMap(({ _zod: { def } }) =>
    def.type === 'object' ? Object.keys(def.shape) : [],
  );
  return [...new Set(names)];
}

/** The schemas that a value at this path can meet, without their wrappers. */
export function schemasAt(schema: Schema, path: readonly PropertyKey[]): z.core.$ZodTypes[] {
  return path.reduce(
    (schemas, key) => schemas.flatMap((parent) => childrenOf(parent, key)).flatMap(unwrap),
    unwrap(schema),
  );
}

/** Whether this branch is for code alone, and so hidden from models. */
function isCodeOnly(schema: Schema): boolean {
  return z.globalRegistry.get(schema)?.codeOnly === true;
}

function childrenOf({ _zod: { def } }: z.core.$ZodTypes, key: PropertyKey): Schema[] {
  switch (def.type) {
    case 'object':
      return [Object.hasOwn(def.shape, key) ? def.shape[String(key)] : def.catchall].filter(
        (child) => child !== undefined,
      );
    case 'array':
      return [def.element];
    case 'tuple':
      return [def.items[Number(key)] ?? def.rest].filter((child) => child !== null);
    case 'record':
      return [def.valueType];
    default:
      return [];
  }
}

function unwrap(schema: Schema): z.core.$ZodTypes[] {
  if (isCodeOnly(schema)) return [];
  const known = schema as z.core.$ZodTypes;
  const { def } = known._zod;
  switch (def.type) {
    case 'union':
      return def.options.flatMap(unwrap);
    case 'intersection':
      return [def.left, def.right].flatMap(unwrap);
    case 'pipe':
      return unwrap(def.in._zod.def.type === 'transform' ? def.out : def.in);
    case 'lazy':
      return unwrap(def.getter());
    default:
      return 'innerType' in def ? unwrap(def.innerType) : [known];
  }
}
