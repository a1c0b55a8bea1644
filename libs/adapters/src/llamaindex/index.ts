import type { RuntimeOrSkills } from '@agent-skills/runtime';
import type { BaseToolWithCall, JSONValue } from 'llamaindex';
import { frameworkDialect, type FrameworkOptions } from '../tools/framework-options.js';
import { modelAnswer } from '../tools/model-answer.js';
import { skillTools } from '../tools/skill-tools.js';

/** Skills as LlamaIndex tools. Its tool results hold only JSON, so pictures are left out, with a note. */
export function toTools(
  source: RuntimeOrSkills,
  options: FrameworkOptions = {},
): BaseToolWithCall<unknown>[] {
  return skillTools(source, frameworkDialect(options), options).map((tool) => ({
    metadata: { name: tool.name, description: tool.description, parameters: tool.schema },
    async call(args) {
      const { value, pictures } = modelAnswer(await tool.call(args));
      return (
        pictures.length > 0 ? { data: value, note: 'Pictures cannot be shown here.' } : value
      ) as JSONValue;
    },
  }));
}
