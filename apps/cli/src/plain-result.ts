import { resultError, type SkillResult } from '@agent-skills/contracts';

/** The result with its line of JSON. Data that JSON cannot hold becomes a failure, and ends no batch. */
export function plainResult(result: SkillResult): { result: SkillResult; line: string } {
  try {
    return { result, line: JSON.stringify(result) };
  } catch {
    const { durationMs, metadata } = result;
    const error = resultError(
      'OUTPUT_VALIDATION_FAILED',
      `The data of ${metadata.skillId} is not plain JSON, or nests too deeply.`,
      { hint: 'Whatever the call does has been done: do not repeat it.' },
    );
    return plainResult({ success: false, error, durationMs, metadata });
  }
}
