import type { JsonSchema } from '@agent-skills/contracts';
import {
  flattenSchema,
  mergeSchemas,
  objectRoot,
  withNote,
  type Subschema,
} from '@agent-skills/kit/json-schema';
import type { Dialect } from './dialects.js';
import { translateObject, type Translator } from './translate-object.js';
import { isRecord, jsonText, listOf, oneOf, scalar, type Translation } from './translation.js';

const CONSTRAINTS = [
  ...['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf'],
  ...['minLength', 'maxLength', 'pattern', 'format', 'contentEncoding'],
  ...['minItems', 'maxItems', 'uniqueItems', 'minProperties', 'maxProperties', 'default'],
];

/** A skill's input schema in a provider's dialect, and the way back to the skill's own input. */
export function translateSchema(
  source: JsonSchema,
  dialect: Dialect,
): Pick<Translation, 'schema' | 'restore'> {
  const translator = new SchemaTranslator(source, dialect);
  const { schema: root, wrappedIn } = objectRoot(source);
  const { schema, restore } = translator.translate(root);
  const { definitions } = translator;
  return {
    schema: Object.keys(definitions).length > 0 ? { ...schema, $defs: definitions } : schema,
    restore(value) {
      const restored = restore(value);
      return wrappedIn !== undefined && isRecord(restored) ? restored[wrappedIn] : restored;
    },
  };
}

class SchemaTranslator implements Translator {
  readonly definitions: Record<string, JsonSchema> = {};
  private readonly references = new Map<string, { name: string; translation?: Translation }>();

  constructor(
    private readonly root: JsonSchema,
    readonly dialect: Dialect,
  ) {}

  translate(source: Subschema): Translation {
    if (typeof source === 'object' && source.$ref !== undefined) {
      const reference = this.reference(source.$ref);
      // Some providers allow nothing beside a reference.
      return source.description
        ? this.annotate(oneOf([reference]), { description: source.description })
        : reference;
    }
    const flat = flattenSchema(source, this.root);
    return this.annotate(this.structure(flat), flat);
  }

  acceptsNull(source: Subschema): boolean {
    const {
      anyOf,
      oneOf: exclusive,
      type,
      enum: values,
      const: constant,
    } = flattenSchema(source, this.root);
    const branches = anyOf ?? exclusive;
    return branches
      ? branches.some((branch) => this.acceptsNull(branch))
      : [type].flat().includes('null') || constant === null || (values?.includes(null) ?? false);
  }

  private structure(source: JsonSchema): Translation {
    const { anyOf, oneOf: exclusive, type, properties, required, const: constant } = source;
    const branches = anyOf ?? exclusive;
    if (branches) {
      const withShared = (branch: JsonSchema) =>
        properties
          ? mergeSchemas({ type, properties, required }, flattenSchema(branch, this.root))
          : branch;
      return oneOf(branches.map((branch) => this.translate(withShared(branch))));
    }
    const values = constant === undefined ? source.enum : [constant];
    if (values) return literals(values);
    if (Array.isArray(type))
      return oneOf(
        (type as NonNullable<JsonSchema['type']>[]).map((each) =>
          this.structure({ ...source, type: each }),
        ),
      );
    if (type === 'object' || (type === undefined && properties))
      return translateObject(source, this);
    if (type === 'array') return this.list(source);
    return type === undefined && this.dialect.closed
      ? jsonText
      : scalar(type === undefined ? {} : { type });
  }

  private list({ prefixItems, items }: JsonSchema): Translation {
    const rest = items as Subschema | undefined;
    if (!prefixItems) return listOf(this.translate(rest ?? true));
    // No provider takes a tuple: its items become a union, and the skill checks their order.
    return listOf(
      oneOf([...prefixItems, ...(rest ? [rest] : [])].map((item) => this.translate(item))),
    );
  }

  private reference(pointer: string): Translation {
    const known = this.references.get(pointer);
    if (known && !known.translation && !this.dialect.recursion) return jsonText;
    const entry = known ?? { name: `type${this.references.size + 1}` };
    if (!known) {
      this.references.set(pointer, entry);
      entry.translation = this.translate(flattenSchema({ $ref: pointer }, this.root));
      this.definitions[entry.name] = entry.translation.schema;
    }
    return {
      schema: { $ref: `#/$defs/${entry.name}` },
      fits: (value) => entry.translation?.fits(value) ?? false,
      restore: (value) => entry.translation?.restore(value),
    };
  }

  private annotate(translation: Translation, source: JsonSchema): Translation {
    let schema: JsonSchema = { ...translation.schema, description: source.description };
    schema = withNote(schema, translation.schema.description ?? '');
    const notes: string[] = [];
    for (const keyword of CONSTRAINTS) {
      const value = source[keyword];
      // The pattern that zod adds to a format costs many tokens, and says no more.
      if (value === undefined || (keyword === 'pattern' && source.format !== undefined)) continue;
      if (this.dialect.takes(keyword, value) && !(this.dialect.closed && schema.anyOf))
        schema[keyword] = value;
      else notes.push(`${keyword}: ${JSON.stringify(value)}`);
    }
    if (notes.length > 0) schema = withNote(schema, `(${notes.join(', ')})`);
    if (schema.description === undefined) delete schema.description;
    return { ...translation, schema };
  }
}

function literals(values: readonly (string | number | boolean | null)[]): Translation {
  const typeOf = (value: unknown) =>
    value === null ? 'null' : (typeof value as 'string' | 'number' | 'boolean');
  const byType = [...new Set(values.map(typeOf))].map((type) =>
    scalar(
      type === 'null' ? { type } : { type, enum: values.filter((value) => typeOf(value) === type) },
    ),
  );
  return byType.length === 1 && byType[0] ? byType[0] : oneOf(byType);
}
