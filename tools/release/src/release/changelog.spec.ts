import { addToChangelog } from './changelog.js';

const entry = (version, text) => `## ${version} (2027-01-01)\n\n### Fixed\n\n* ${text}`;

it('puts the newest entry first', () => {
  const first = addToChangelog('', entry('1.0.0', 'a'), undefined);
  expect(addToChangelog(first, entry('1.0.1', 'b'), '1.0.0')).toBe(
    `# Changelog\n\n${entry('1.0.1', 'b')}\n\n${entry('1.0.0', 'a')}\n`,
  );
});

it('drops the entry of a version that was never tagged', () => {
  const first = addToChangelog('', entry('1.0.0', 'a'), undefined);
  const dead = addToChangelog(first, entry('1.0.1', 'b'), '1.0.0');
  expect(addToChangelog(dead, entry('1.1.0', 'c'), '1.0.0')).toBe(
    addToChangelog(first, entry('1.1.0', 'c'), '1.0.0'),
  );
});
