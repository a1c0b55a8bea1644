import { defineSkillSet } from '@agent-skills/contracts';
import manifest from '../package.json' with { type: 'json' };
import { Config } from './config.js';
import { indexSkill } from './index/index.js';
import { searchSimilarSkill } from './search-similar/index.js';

export const patentSearch = defineSkillSet({
  name: 'patent-search',
  version: manifest.version,
  config: Config,
  create: () => ({ skills: { index: indexSkill(), searchSimilar: searchSimilarSkill() } }),
});

export default patentSearch;
