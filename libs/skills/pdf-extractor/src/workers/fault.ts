/** A `SkillError` in the making. Workers throw it so that they need not load the contracts. */
export class Fault extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly hint?: string,
  ) {
    super(message);
  }
}
