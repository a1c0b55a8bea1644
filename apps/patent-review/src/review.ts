import type { LocalFile } from '@agent-skills/contracts';
import type { Controls, Skills } from './open-skills.js';
import type { StepLog } from './step-log.js';

/** What every step of one review works with. */
export interface Review {
  readonly skills: Skills;
  readonly log: StepLog;
  readonly context: Controls;
  readonly file: LocalFile;
}

/** What the patent is about, in its own words. */
export interface Subject {
  readonly title?: string | undefined;
  readonly abstract?: string | undefined;
  readonly claims?: string | undefined;
}
