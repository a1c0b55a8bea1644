import { defineSkillSet } from '@agent-skills/contracts';
import manifest from '../package.json' with { type: 'json' };
import { Config } from './config.js';
import { sendSkill } from './send/index.js';
import { searchSkill } from './search/index.js';
import { readSkill } from './read/index.js';

export const email = defineSkillSet({
  name: 'email',
  version: manifest.version,
  config: Config,
  create: () => ({ skills: { send: sendSkill(), search: searchSkill(), read: readSkill() } }),
});

export default email;
