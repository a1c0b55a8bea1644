import { defineSkillSet } from '@agent-skills/contracts';
import manifest from '../package.json' with { type: 'json' };
import { Config } from './config.js';
import { querySkill } from './query/index.js';
import { describeSkill } from './describe/index.js';

export const queryDatabase = defineSkillSet({
  name: 'query-database',
  version: manifest.version,
  config: Config,
  create: () => ({ skills: { query: querySkill(), describe: describeSkill() } }),
});

export default queryDatabase;
