import { defineSkillSet } from '@agent-skills/contracts';
import manifest from '../package.json' with { type: 'json' };
import { Config } from './config.js';
import { readSkill } from './read/index.js';
import { describeSkill } from './describe/index.js';
import { writeSkill } from './write/index.js';
import { triggerResetSkill } from './trigger-reset/index.js';
import { captureCameraSkill } from './capture-camera/index.js';

export const hardwareController = defineSkillSet({
  name: 'hardware-controller',
  version: manifest.version,
  config: Config,
  create: () => ({
    skills: {
      read: readSkill(),
      describe: describeSkill(),
      write: writeSkill(),
      triggerReset: triggerResetSkill(),
      captureCamera: captureCameraSkill(),
    },
  }),
});

export default hardwareController;
