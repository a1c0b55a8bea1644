import { defineSkillSet } from '@agent-skills/contracts';
import manifest from '../package.json' with { type: 'json' };
import { Config } from './config.js';
import { classifySkill } from './classify/index.js';
import { parseSkill } from './parse/index.js';
import { describeSkill } from './describe/index.js';

export const ipcClassifier = defineSkillSet({
  name: 'ipc-classifier',
  version: manifest.version,
  config: Config,
  create: () => ({
    skills: { classify: classifySkill(), parse: parseSkill(), describe: describeSkill() },
  }),
});

export default ipcClassifier;
