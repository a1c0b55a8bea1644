import { defineSkillSet } from '@agent-skills/contracts';
import manifest from '../package.json' with { type: 'json' };
import { Config } from './config.js';
import { requestSkill } from './request/index.js';

export const callExternalApi = defineSkillSet({
  name: 'call-external-api',
  version: manifest.version,
  config: Config,
  create: () => ({ skills: { request: requestSkill() } }),
});

export default callExternalApi;
