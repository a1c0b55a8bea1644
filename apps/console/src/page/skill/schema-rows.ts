import type { JsonSchema } from '@agent-skills/contracts';
import { branchName, shapeOf, type Shape } from '../form/shape.js';
import { count } from '../format.js';

export interface SchemaRow {
  readonly name: string;
  readonly depth: number;
  readonly required: boolean;
  readonly type: string;
  readonly description: string | undefined;
  readonly limits: string;
}

const DEEPEST = 4;

/** A row for each field, followed by its own. The schema itself has the rest. */
export function schemaRows(schema: JsonSchema): SchemaRow[] {
  const shape = shapeOf(schema, schema);
  const rows = rowsWithin(shape, 0);
  return rows.length > 0 || shape.kind === 'object' ? rows : [rowOf('(all of it)', shape, 0, true)];
}

function rowsWithin(shape: Shape, depth: number): SchemaRow[] {
  if (depth > DEEPEST) return [];
  const family = (name: string, inner: Shape, required: boolean) => [
    rowOf(name, inner, depth, required),
    ...rowsWithin(inner, depth + 1),
  ];
  switch (shape.kind) {
    case 'object':
      return shape.fields().flatMap((field) => family(field.name, field.shape, field.required));
    case 'list':
    case 'map':
      return rowsWithin(shape.item(), depth);
    case 'union':
      return shape.branches.flatMap((branch) =>
        branch.kind === 'object' && branch.fields().length > 1
          ? family(`(as ${branchName(branch).toLowerCase()})`, branch, false)
          : rowsWithin(branch, depth).map((row) => ({ ...row, required: false })),
      );
    default:
      return [];
  }
}

function rowOf(name: string, shape: Shape, depth: number, required: boolean): SchemaRow {
  const { schema } = shape;
  const limits = [
    schema.default !== undefined && `default ${JSON.stringify(schema.default)}`,
    range(schema.minimum, schema.maximum, ''),
    typeof schema.exclusiveMinimum === 'number' && `over ${count(schema.exclusiveMinimum)}`,
    range(schema.minLength, schema.maxLength, ' characters'),
    range(schema.minItems, schema.maxItems, ' items'),
    schema.format,
  ];
  const { description } = schema;
  return {
    name,
    depth,
    required,
    description,
    type: typeOf(shape),
    limits: limits.filter(Boolean).join(' · '),
  };
}

function range(least: number | undefined, most: number | undefined, unit: string): string {
  if (most === undefined)
    return least === undefined || (unit && least <= 1) ? '' : `at least ${count(least)}${unit}`;
  if (least === undefined) return `up to ${count(most)}${unit}`;
  return `${least === most ? '' : `${count(least)} to `}${count(most)}${unit}`;
}

function typeOf(shape: Shape, depth = 0): string {
  if (depth > DEEPEST) return 'any';
  const inner = (part: Shape) => typeOf(part, depth + 1);
  switch (shape.kind) {
    case 'choice':
      return shape.schema.type === 'boolean' && shape.options.length > 1
        ? 'boolean'
        : shape.options.map((option) => JSON.stringify(option)).join(' | ');
    case 'scalar':
      return 'scalar';
    case 'list':
      return `${inner(shape.item()).replace(/^.* .*$/, '($&)')}[]`;
    case 'map':
      return `{ name: ${inner(shape.item())} }`;
    case 'union':
      return [...new Set(shape.branches.map(inner))].join(' | ');
    case 'text':
      return 'string';
    case 'json':
      return shape.schema.type === 'array' ? 'array' : 'any';
    default:
      return shape.schema.type === 'integer' ? 'integer' : shape.kind;
  }
}
