import type { JsonSchema, SkillDescription } from '@agent-skills/contracts';
import { listFields } from '../list-fields.js';
import { harmless, paint } from './style.js';
import { table } from './table.js';

export function describeSkillForPeople(
  skill: SkillDescription,
  commands: readonly string[],
): string {
  const facts = [
    `version ${skill.version}`,
    skill.effect,
    `${skill.timeoutMs} ms`,
    ...skill.requires.map((name) => `requires ${name}`),
  ];
  const errors = Object.entries(skill.errors).map(([code, error]) => [
    code,
    error.retryable ? 'yes' : 'no',
    error.description,
  ]);
  const sections = {
    Input: fieldTable(skill.inputSchema),
    Output: fieldTable(skill.outputSchema),
    'Errors, besides the common ones':
      errors.length > 0 ? table(['Code', 'Retryable', 'Meaning'], errors) : '',
    Examples: harmless(commands.join('\n')),
  };
  return [
    `${paint('bold', skill.id)} ${paint('dim', facts.join(' · '))}\n${harmless(skill.description)}`,
    ...Object.entries(sections).flatMap(([title, text]) =>
      text ? [`${paint('bold', title)}\n${text}`] : [],
    ),
  ].join('\n\n');
}

function fieldTable(schema: JsonSchema): string {
  const rows = listFields(schema).map(({ name, type, notes }) => [name, type, notes]);
  return rows.length > 0 ? table(['Field', 'Type', 'Notes'], rows) : '';
}
