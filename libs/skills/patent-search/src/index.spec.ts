import { codeBlocks, runExample } from '@agent-skills/doc-examples';
import { describeConformance } from '@agent-skills/testing';
import { patentSearch } from './index.js';

describeConformance(() => patentSearch());

it('runs the example in the README', async () => {
  const [example] = codeBlocks(new URL('../README.md', import.meta.url));
  expect(await runExample(example)).toBe('3\n');
});
