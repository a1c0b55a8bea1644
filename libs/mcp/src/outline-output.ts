import type { JsonSchema } from '@agent-skills/contracts';
import { flattenSchema, objectRoot, type Subschema } from '@agent-skills/kit/json-schema';

/**
 * An output's own fields and their types. A client may put all of a tool into every request to a
 * model, which sees what lies deeper in the result itself.
 */
export function outlineOutput(root: JsonSchema): JsonSchema {
  const { schema, wrappedIn } = objectRoot(root);
  if (wrappedIn !== undefined) return root;
  const outline = (field: Subschema): JsonSchema => {
    const { type } = flattenSchema(field, root);
    return type === undefined ? {} : { type };
  };
  const fields = Object.entries(schema.properties ?? {}).map(
    ([name, field]) => [name, outline(field)] as const,
  );
  return { type: 'object', properties: Object.fromEntries(fields) };
}
