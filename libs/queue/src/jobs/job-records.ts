import type { Progress, SkillResult } from '@agent-skills/contracts';
import type { Job } from '@agent-skills/runtime';
import type { Connection } from '../redis/connection.js';
import type { Script } from '../redis/script.js';
import { endingResult, type Ending } from './endings.js';
import type { View } from './job-scripts.js';

/** Where jobs are kept, for those who add them and those who run them. */
export class JobRecords {
  /** The set of the skills that have had jobs. */
  readonly skillsKey: string;
  readonly queuePrefix: string;

  constructor(readonly redis: Connection) {
    this.skillsKey = redis.key('skills');
    this.queuePrefix = redis.key('queue');
  }

  keyOf(jobId: string): string {
    return this.redis.key(`job:${jobId}`);
  }

  run<Reply>(
    script: Script<Reply>,
    keys: readonly string[],
    args: readonly (string | number)[],
  ): Promise<Reply> {
    const { runId = '', durable = false } = this.redis.facts ?? {};
    return this.redis.run(script, keys, [runId, Number(durable), ...args]);
  }
}

export function toJob(
  id: string,
  [skillId, state, createdAt, requestId, , progress, result, ending, wrote]: View,
): Job {
  return {
    id,
    skillId,
    state,
    createdAt: Number(createdAt),
    ...(progress !== null && { progress: JSON.parse(progress) as Progress }),
    ...(result !== null && { result: JSON.parse(result) as SkillResult }),
    ...(ending !== null && {
      result: endingResult(ending as Ending, skillId, requestId, wrote === null ? 0 : 1),
    }),
  };
}
