import { SkillError } from '@agent-skills/contracts';

export function pageTooLarge(cause: unknown): SkillError {
  return new SkillError('LIMIT_EXCEEDED', 'A page needs more than 1 GB of memory to be read.', {
    hint: 'Leave it out with pageRange.',
    cause,
  });
}
