import { codeBlocks, runExample } from '@agent-skills/doc-examples';

test("the README's example runs", async () => {
  const [example] = codeBlocks(new URL('../README.md', import.meta.url));
  expect(await runExample(example)).toBe('Draft\nPERMISSION_DENIED\n');
});
