import preset from '../../jest.preset.js';

const { testTimeout, ...project } = preset;

export default {
  testTimeout,
  projects: [
    project,
    {
      ...project,
      displayName: 'AI SDK 7',
      testMatch: project.testMatch.map((pattern) => pattern.replace('**', 'ai-sdk')),
      moduleNameMapper: { ...project.moduleNameMapper, '^ai(/test)?$': 'ai-7$1' },
    },
  ],
};
