import {
  describeSkill,
  parseInput,
  resultError,
  toJsonSchema,
  type AnySkill,
} from '@agent-skills/contracts';
import { leanInput } from '@agent-skills/kit/json-schema';
import type { CallToolResult, Tool } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { callSkill, type ToolAnswer, type ToolCall } from './call-skill.js';
import { toolError } from './tool-result.js';

export const SEARCH_TOOL = 'search_skills';
export const CALL_TOOL = 'call_skill';

const Search = z.object({
  query: z.string().max(500).default('').describe('A few words on the task. Empty lists all.'),
  limit: z.int().min(1).max(25).default(5),
  offset: z.int().min(0).default(0),
});

const Call = z.object({
  id: z.string().describe(`As ${SEARCH_TOOL} gave it.`),
  input: z.unknown().optional().describe("An object that fits the skill's inputSchema."),
  dryRun: z.boolean().optional().describe('Report what would be done, and do none of it.'),
});

/** The two tools that stand for all skills, when listing each would fill a model's context. */
export function searchTools(skills: readonly AnySkill[]): Tool[] {
  const groups = [...new Set(skills.map(({ id }) => id.split('.')[0]))].slice(0, 40).join(', ');
  const schemaOf = (schema: z.ZodType) =>
    ({ ...toJsonSchema(schema, 'input'), $schema: undefined }) as Tool['inputSchema'];
  return [
    {
      name: SEARCH_TOOL,
      description: `Find skills and their input schemas, then run one with ${CALL_TOOL}. There are ${skills.length}, for: ${groups}.`,
      inputSchema: schemaOf(Search),
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    {
      name: CALL_TOOL,
      description: `Run a skill that ${SEARCH_TOOL} found.`,
      inputSchema: schemaOf(Call),
      annotations: {
        readOnlyHint: skills.every(({ effect }) => effect === 'read'),
        destructiveHint: skills.some(({ effect }) => effect === 'destructive'),
      },
    },
  ];
}

export function search(skills: readonly AnySkill[], args: unknown): CallToolResult {
  const parsed = parseInput(Search, args);
  if (!parsed.success) return toolError(resultError('INPUT_VALIDATION_FAILED', parsed.message));
  const { query, limit, offset } = parsed.data;
  const found = rank(skills, query);
  const page = found.slice(offset, offset + limit).map((skill) => {
    const { id, description, effect, inputSchema } = describeSkill(skill);
    return {
      id,
      description,
      effect,
      inputSchema: { ...leanInput(inputSchema), $schema: undefined },
    };
  });
  const truncated = offset + limit < found.length;
  const hint = truncated
    ? `Repeat with offset ${offset + limit} for more.`
    : found.length === 0
      ? 'Try other words, or an empty query.'
      : undefined;
  return {
    content: [
      {
        type: 'text',
        text: JSON.stringify({ skills: page, total: found.length, truncated, hint }),
      },
    ],
  };
}

export function callFound(call: ToolCall, args: unknown): Promise<ToolAnswer> | CallToolResult {
  const parsed = parseInput(Call, args);
  if (!parsed.success) return toolError(resultError('INPUT_VALIDATION_FAILED', parsed.message));
  return callSkill(call, parsed.data.id, parsed.data.input, parsed.data.dryRun);
}

/** A word counts for more the fewer skills have it, and twice in an id. */
function rank(skills: readonly AnySkill[], query: string): readonly AnySkill[] {
  const words = query
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  if (!words) return skills;
  const candidates = skills.map((skill) => {
    const id = skill.id.toLowerCase();
    return {
      skill,
      id,
      text: `${id} ${skill.category ?? ''} ${skill.description}`.toLowerCase(),
      score: 0,
    };
  });
  for (const stem of new Set(
    words.map((word) => word.replace(/(?<=.{3})(?:ing|ies|ed|e?s)$/, '')),
  )) {
    const having = candidates.filter(({ text }) => text.includes(stem));
    const weight = Math.log(1 + skills.length / having.length) * Math.min(1, stem.length / 4);
    for (const candidate of having)
      candidate.score += candidate.id.includes(stem) ? 2 * weight : weight;
  }
  return candidates
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ skill }) => skill);
}
