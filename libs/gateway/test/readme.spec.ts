import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { commonErrors } from '@agent-skills/contracts';
import { codeBlocks, runExample } from '@agent-skills/doc-examples';
import { transformSync } from '@swc/core';
import { GatewayConfig } from '../src/config.js';
import { statusOf } from '../src/http/send.js';
import { Remotes } from '../src/remote/index.js';

const readme = new URL('../README.md', import.meta.url);
const [first, nest] = codeBlocks(readme);

test('the first example prints what the README says', async () => {
  expect(await runExample(first)).toBe(codeBlocks(readme, 'text')[0]);
});

test('the NestJS example runs', async () => {
  const program = `${first.split('const gateway')[0].replace(/.*startGateway.*/, '')}${nest}
    import { NestFactory } from '@nestjs/core';
    const app = await NestFactory.createApplicationContext(AppModule, { logger: ['error'] });
    console.log((await app.get(Reception).welcome('Ada')).data.text);`;
  const built = new URL('../dist/nestjs/index.js', import.meta.url).href;
  const jsc = {
    target: 'es2022',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true },
  };
  const { code } = transformSync(program.replace('@agent-skills/gateway/nestjs', built), {
    swcrc: false,
    jsc,
  });
  expect(
    await runExample(code, { modules: fileURLToPath(new URL('../node_modules', import.meta.url)) }),
  ).toBe('Hello, Ada\n');
});

test('the remotes, the statuses and the options are true', () => {
  const text = readFileSync(readme, 'utf8');
  expect(
    Remotes.safeParse(JSON.parse(codeBlocks(readme, 'json')[0]).remotes).error,
  ).toBeUndefined();
  for (const code in commonErrors)
    expect(text).toMatch(new RegExp(`^\\| ${statusOf({ code })} .*\`${code}\``, 'm'));
  expect(Object.keys(GatewayConfig.shape).filter((key) => !text.includes(`\`${key}\``))).toEqual(
    [],
  );
});
