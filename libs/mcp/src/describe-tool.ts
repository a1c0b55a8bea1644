import {
  describeSkill,
  hasCommitPoint,
  type AnySkill,
  type JsonSchema,
} from '@agent-skills/contracts';
import { objectRoot } from '@agent-skills/kit/json-schema';
import type { Tool } from '@modelcontextprotocol/server';

/** A skill as a tool, less its name, which depends on the others. */
export interface ToolShape {
  readonly tool: Omit<Tool, 'name'>;
  /** The argument that holds an input which is not an object. */
  readonly wrappedIn: string | undefined;
}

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
    inputSchema: { ...schema, ...($defs && { $defs }) },
    outputSchema: withoutDialect(outputSchema),
    annotations: {
      readOnlyHint: effect === 'read',
      destructiveHint: effect === 'destructive',
      idempotentHint: !hasCommitPoint(effect),
    },
  };
  return { tool: tool as ToolShape['tool'], wrappedIn };
}

// 2020-12 is MCP's default, and older clients refuse a schema that names it.
function withoutDialect({ $schema, ...schema }: JsonSchema): JsonSchema {
  return schema;
}
