import { defineSkillSet, type CallOptions } from '@agent-skills/contracts';
import manifest from '../package.json' with { type: 'json' };
import { classifySkill } from './classify/index.js';
import { Config } from './config.js';
import { describeSkill } from './describe/index.js';
import { parseSkill } from './parse/index.js';
import { Resources } from './resources.js';

export const ipcClassifier = defineSkillSet({
  name: 'ipc-classifier',
  version: manifest.version,
  config: Config,
  create(config, { baseDir }) {
    const resources = new Resources(config, baseDir);
    return {
      skills: {
        classify: classifySkill(resources),
        parse: parseSkill(),
        describe: describeSkill(resources),
      },
      init: () => resources.init(),
      health: () => resources.health(),
      close: () => resources.close(),
    };
  },
});

export default ipcClassifier;

let shared: ReturnType<typeof ipcClassifier> | undefined;

/** `ipc.classify` on a title with the built-in model, which stays loaded for the next call. */
export function classifyByTitle(title: string, options?: CallOptions) {
  return (shared ??= ipcClassifier()).classify.execute({ title }, options);
}
