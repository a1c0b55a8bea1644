import { createProjectGraphAsync } from '@nx/devkit';

export default {
  extends: ['@commitlint/config-conventional'],
  rules: {
    'scope-enum': async () => [2, 'always', Object.keys((await createProjectGraphAsync()).nodes)],
    'body-max-line-length': [0],
  },
};
