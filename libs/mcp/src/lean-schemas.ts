import type { JsonSchema } from '@agent-skills/contracts';
import { flattenSchema, objectRoot, type Subschema } from '@agent-skills/kit/json-schema';

// A client may put all of a tool into a model's context, in every request.

/** A bound above this guards against abuse, and guides no model. */
const LARGEST_USEFUL_BOUND = 199;

/** An input's schema, less the keywords that tell a model nothing. The call still checks them. */
export function leanInput(schema: JsonSchema): JsonSchema {
  const lean = { ...schema };
  if (lean.minLength === 1) delete lean.minLength;
  if ((lean.maxLength ?? 0) > LARGEST_USEFUL_BOUND) delete lean.maxLength;
  if ((lean.maxItems ?? 0) > LARGEST_USEFUL_BOUND) delete lean.maxItems;
  if (lean.format === 'base64') delete lean.contentEncoding;
  if (JSON.stringify(lean.propertyNames) === '{"type":"string"}') delete lean.propertyNames;

  if (lean.properties)
    lean.properties = Object.fromEntries(
      Object.entries(lean.properties).map(([name, field]) => [name, leanPart(field)]),
    );
  if (lean.anyOf) lean.anyOf = lean.anyOf.map(leanInput);
  if (lean.oneOf) lean.oneOf = lean.oneOf.map(leanInput);
  if (lean.items && !Array.isArray(lean.items)) lean.items = leanPart(lean.items);
  if (lean.additionalProperties) lean.additionalProperties = leanPart(lean.additionalProperties);
  return lean;
}

/** An output's own fields and their types. What lies deeper, a model sees in the result itself. */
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

function leanPart(part: Subschema): Subschema {
  return typeof part === 'boolean' ? part : leanInput(part);
}
