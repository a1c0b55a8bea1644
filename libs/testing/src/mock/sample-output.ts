import { isDeepStrictEqual } from 'node:util';
import {
  describeSkill,
  SkillError,
  parseInput,
  type AnySkill,
  type JsonSchema,
} from '@agent-skills/contracts';
import { sample } from 'openapi-sampler';

/** Data that fits the skill's output: that of the example with this input, of any example, or made up. */
export function sampleOutput(skill: AnySkill, input?: unknown): unknown {
  const answered = skill.examples.filter(({ output }) => output !== undefined);
  const matching = answered.find((example) => {
    const parsed = parseInput(skill.input, example.input);
    return parsed.success && isDeepStrictEqual(parsed.data, input);
  });
  const example = matching ?? answered[0];
  return example
    ? structuredClone(example.output)
    : sampleFor(skill, skill.output, describeSkill(skill).outputSchema);
}

export function samplePreview(skill: AnySkill): unknown {
  return sampleFor(skill, skill.previewOutput, describeSkill(skill).previewSchema ?? {});
}

function sampleFor(
  skill: AnySkill,
  schema: AnySkill['previewOutput'],
  jsonSchema: JsonSchema,
): unknown {
  for (const skipNonRequired of [false, true]) {
    const value = sample(
      jsonSchema as Parameters<typeof sample>[0],
      { quiet: true, enablePatterns: true, skipNonRequired },
      jsonSchema,
    );
    if (schema?.safeParse(value).success) return value;
  }
  throw new SkillError(
    'OUTPUT_VALIDATION_FAILED',
    `No valid answer could be made up for ${skill.id}.`,
    {
      hint: 'Give one of its examples an "output", or give the mock an answer.',
    },
  );
}
