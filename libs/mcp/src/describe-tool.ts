import {
  describeSkill,
  type AnySkill,
  type Effect,
  type JsonSchema,
} from '@agent-skills/contracts';
import { leanInput, objectRoot } from '@agent-skills/kit/json-schema';
import type { Tool } from '@modelcontextprotocol/server';
import { outlineOutput } from './outline-output.js';

/** A skill as a tool, less its name, which depends on the others. */
export interface ToolShape {
  readonly tool: Omit<Tool, 'name'>;
  /** The argument that holds an input which is not an object. */
  readonly wrappedIn: string | undefined;
}

// The other two hints mean something only where `readOnlyHint` is false.
const ANNOTATIONS: Record<Effect, Tool['annotations']> = {
  read: { readOnlyHint: true },
  idempotent: { readOnlyHint: false, destructiveHint: false, idempotentHint: true },
  write: { readOnlyHint: false, destructiveHint: false },
  destructive: { readOnlyHint: false, destructiveHint: true },
};

const shapes = new WeakMap<AnySkill, ToolShape>();

export function describeTool(skill: AnySkill): ToolShape {
  let shape = shapes.get(skill);
  if (!shape) shapes.set(skill, (shape = shapeOf(skill)));
  return shape;
}

function shapeOf(skill: AnySkill): ToolShape {
  const { description, effect, inputSchema, outputSchema } = describeSkill(skill);
  const { $defs, ...input } = withoutDialect(inputSchema);
  const { schema, wrappedIn } =
    input.type === 'object' ? { schema: input } : objectRoot(withoutDialect(inputSchema));
  const tool = {
    description,
    inputSchema: { ...leanInput(schema), ...($defs && { $defs }) },
    outputSchema: outlineOutput(withoutDialect(outputSchema)),
    annotations: ANNOTATIONS[effect],
  };
  return { tool: tool as ToolShape['tool'], wrappedIn };
}

// 2020-12 is MCP's default, and older clients refuse a schema that names it.
function withoutDialect({ $schema, ...schema }: JsonSchema): JsonSchema {
  return schema;
}
