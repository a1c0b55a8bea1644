import { describeSkill, type AnySkill } from '@agent-skills/contracts';
import type { Flags } from './flags.js';
import { runLine } from './shell-command.js';

const LONGEST_DESCRIPTION = 1024;

/** The Agent Skills format wants lower-case letters, digits and single hyphens, 64 at most. */
export function folderName(id: string, taken: ReadonlySet<string>): string {
  const words = id
    .replace(/(?<=[a-z\d])(?=[A-Z])/g, '-')
    .toLowerCase()
    .match(/[a-z\d]+/g) ?? ['skill'];
  const base = words.join('-').slice(0, 58).replace(/-$/, '');
  let name = base;
  for (let count = 2; taken.has(name); count++) name = `${base}-${count}`;
  return name;
}

export function skillMd(
  skill: AnySkill,
  name: string,
  { flags, mayNeedApproval }: { flags: Flags; mayNeedApproval: boolean },
): string {
  const { id, description, effect, inputSchema, outputSchema, previewSchema, errors, examples } =
    describeSkill(skill);
  const runs =
    examples.length > 0
      ? examples.map(({ input }) => runLine(id, input, flags))
      : [runLine(id, {}, flags)];
  const ownErrors = Object.entries(errors).map(
    ([code, error]) => `- \`${code}\`${error.description ? `: ${error.description}` : ''}`,
  );
  const rules = [
    '- For a long input, write the JSON to a file and pass `--input @file.json`.',
    `- For many inputs, pipe one on each line into \`batch ${id}\`. The results come in the same order.`,
    '- On a failure, follow `error.hint`. Repeat the same call only if `error.retryable` is true.',
    effect !== 'read' &&
      '- It changes things. After `OUTCOME_UNKNOWN`, check whether it took effect before you repeat it.',
    previewSchema && '- `--dry-run` makes every check and reports what would be done.',
    mayNeedApproval &&
      '- On `APPROVAL_REQUIRED`, show the user the exact input. Add `--yes` only after they agree to it.',
  ];
  const summary =
    description.length > LONGEST_DESCRIPTION
      ? `${description.slice(0, LONGEST_DESCRIPTION - 1)}…`
      : description;
  return `---
name: ${JSON.stringify(name)}
description: ${JSON.stringify(summary || id)}
---

# ${id}

${description}

${block('sh', runs.join('\n'))}

It prints one line of JSON: \`{ "success": true, "data": … }\` or \`{ "success": false, "error": { "code", "message", "hint", "retryable" } }\`. The exit status is 0 for success, 1 for a failed result, and 2 for wrong usage or configuration.

${rules.filter(Boolean).join('\n')}

## Input

${block('json', JSON.stringify({ ...inputSchema, $schema: undefined }))}

## Data

${block('json', JSON.stringify({ ...outputSchema, $schema: undefined }))}
${ownErrors.length > 0 ? `\n## Errors\n\n${ownErrors.join('\n')}\n` : ''}`;
}

function block(language: string, text: string): string {
  return `\`\`\`${language}\n${text}\n\`\`\``;
}
