import type { SkillResult } from '@agent-skills/contracts';
import type { FieldProblems } from '../form/to-input.js';
import { capitalised } from '../format.js';
import { fieldOf, isList } from '../json.js';

/** What the skill said about each field, under the form's dotted places. */
export function fieldProblems(result: SkillResult): FieldProblems {
  const problems = new Map<string, string>();
  if (result.success || result.error.code !== 'INPUT_VALIDATION_FAILED') return problems;
  const issues = fieldOf(result.error.details, 'issues');
  for (const issue of isList(issues) ? issues : []) {
    const [path, expected] = [fieldOf(issue, 'path'), fieldOf(issue, 'expected')];
    if (typeof path === 'string' && typeof expected === 'string')
      problems.set(path.replace(/\["?(.*?)"?\]/g, '.$1').replace(/^\./, ''), capitalised(expected));
  }
  return problems;
}
