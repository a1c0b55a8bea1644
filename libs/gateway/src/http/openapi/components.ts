import type { JsonSchema } from '@agent-skills/contracts';

/** The named schemas of one document. */
export class Components {
  readonly schemas: Record<string, unknown> = {};

  /** Adds a schema whose references already point into the document. */
  define(name: string, schema: JsonSchema): { $ref: string } {
    this.schemas[name] = schema;
    return reference(name);
  }

  /** Adds a standalone JSON Schema, with its `$defs` beside it, and returns a reference to it. */
  add(name: string, { $schema, $id, $defs = {}, ...schema }: JsonSchema): { $ref: string } {
    const names = new Map(
      Object.keys($defs).map((key, index) => [
        key,
        `${name}.${/^\w+$/.test(key) ? key : `def-${index}`}`,
      ]),
    );
    const relocate = (reference: string) => {
      const [, key = '', rest = ''] = /^#\/\$defs\/([^/]+)(.*)/.exec(reference) ?? [];
      const moved = names.get(key.replaceAll('~1', '/').replaceAll('~0', '~'));
      return `#/components/schemas/${moved === undefined ? name + reference.slice(1) : moved + rest}`;
    };
    const copy = (value: unknown): unknown =>
      JSON.parse(
        JSON.stringify(value, (key, part: unknown) =>
          key === '$ref' && typeof part === 'string' && part.startsWith('#')
            ? relocate(part)
            : part,
        ),
      );
    this.schemas[name] = copy(schema);
    for (const [key, moved] of names) this.schemas[moved] = copy($defs[key]);
    return reference(name);
  }
}

export function reference(name: string): { $ref: string } {
  return { $ref: `#/components/schemas/${name}` };
}
