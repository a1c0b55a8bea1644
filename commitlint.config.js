import { createProjectGraphAsync } from '@nx/devkit';

export default {
  extends: ['@commitlint/config-conventional'],
  plugins: [
    {
      rules: {
        // The footer is what the changelog shows users.
        'breaking-change-has-upgrade-step': ({ header, raw }) => [
          !/^[^:]*!:/.test(header) || /^BREAKING[ -]CHANGE: \S/m.test(raw),
          'a breaking change needs a "BREAKING CHANGE:" footer with the upgrade step',
        ],
      },
    },
  ],
  rules: {
    'scope-enum': async () => [2, 'always', Object.keys((await createProjectGraphAsync()).nodes)],
    'breaking-change-has-upgrade-step': [2, 'always'],
    'body-max-line-length': [0],
    'footer-max-line-length': [0],
  },
};
