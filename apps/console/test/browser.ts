import { createRequire } from 'node:module';
import { describeIfInstalled, requireProgram } from '@agent-skills/test-servers/core';
import { afterTest } from './gateway.js';

const { chromium } = createRequire(import.meta.url)('playwright-core');
let browser;

export function describeInChromium(title, body) {
  describeIfInstalled(['chromium'], title, () => {
    beforeAll(async () => {
      browser = await chromium.launch({
        executablePath: requireProgram('chromium'),
        args: ['--disable-gpu'],
      });
    });
    afterAll(() => browser?.close());
    body();
  });
}

/** The test fails if the page throws, breaks the gateway's content policy or asks another host. */
export async function open({ url }, hash = '', options = {}) {
  const page = await browser.newPage(options);
  const faults = [];
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on(
    'console',
    (line) => /Content Security Policy/i.test(line.text()) && faults.push(line.text()),
  );
  page.on(
    'request',
    (request) => new URL(request.url()).origin !== url && faults.push(request.url()),
  );
  afterTest(async () => {
    await page.context().close();
    expect(faults).toEqual([]);
  });
  await page.goto(`${url}/${hash}`);
  return page;
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const link = (scope, name) => scope.getByRole('link', { name, exact: true });
export const field = (scope, name) => scope.getByLabel(name, { exact: true });
export const region = (page, name) => page.getByRole('region', { name, exact: true });

/** Presses the button, and gives the result's panel once it has an answer. */
export async function run(page, name = 'Run') {
  await Promise.all([page.waitForResponse('**/skills/execute'), button(page, name).click()]);
  await page.locator('.outcome .badge').first().waitFor();
  return region(page, 'Result');
}

export async function runWith(page, input) {
  await button(region(page, 'Input'), 'JSON').click();
  await page.getByRole('textbox', { name: 'Input' }).fill(JSON.stringify(input));
  return run(page);
}

export const cells = (table) =>
  table.evaluate(({ rows }) =>
    [...rows].map((row) => [...row.cells].map((cell) => cell.textContent)),
  );
