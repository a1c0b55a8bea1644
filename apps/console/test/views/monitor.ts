import { defineSkillSet } from '@agent-skills/contracts';
import { z } from 'zod';
import { button, cells, field, link, open } from '../browser.js';
import { serve } from '../gateway.js';
import { MARKUP } from '../skills.js';

const sickSet = defineSkillSet({
  name: 'oven',
  version: '1.0.0',
  config: z.object({}),
  create: () => ({
    skills: {},
    health: async () => [{ name: 'plc', healthy: false, message: MARKUP, hint: 'Plug it in.' }],
  }),
});

/** A gateway with something to show on every view. */
export async function busyGateway() {
  const gateway = await serve({
    keys: { ops: ['operator', 'approver'], agent: [] },
    skills: [sickSet({})],
    policies: { breaker: { failures: 2 } },
    quotas: { agent: { max: 50, per: 'day' } },
    prices: { 'probe.echo': 0.25 },
  });
  for (const id of ['probe.echo', 'probe.fail', 'probe.fail']) await gateway.call('agent', id);
  return gateway;
}

export function monitorTests() {
  it('follows calls live, and shows health, breakers and usage', async () => {
    const gateway = await busyGateway();
    const page = await open(gateway, `#key=${gateway.keys.ops}`);
    await link(page, 'Activity').click();
    const series = (id) => page.locator('.series li', { hasText: id });
    expect(await series('probe.fail').locator('.errors strong').innerText()).toBe('2');
    expect(await series('probe.fail').locator('.errors rect').count()).toBeGreaterThan(0);
    expect(await series('probe.echo').locator('.errors rect').count()).toBe(0);
    await gateway.call('agent', 'probe.echo');
    await series('probe.echo').locator('.calls strong', { hasText: '2' }).waitFor();
    expect((await cells(page.getByRole('table'))).map((row) => row.slice(1, 3))).toContainEqual([
      'probe.fail',
      'DOWN',
    ]);

    await link(page, 'Health').click();
    const table = (name) => cells(page.getByRole('table', { name }));
    expect(await page.locator('.checks li', { hasText: 'oven' }).textContent()).toBe(
      `failingoven: plc${MARKUP}Plug it in.`,
    );
    expect((await table('Breakers'))[1].slice(0, 5)).toEqual([
      'probe.fail',
      'open',
      '',
      'DOWN',
      '2',
    ]);

    await link(page, 'Usage').click();
    expect(await table('Usage')).toContainEqual(['agent', 'probe.echo', '2', '0', '0.5']);
    await page.getByText('4 of 50 a day').waitFor();
    await field(page, 'From').fill('2001-01-01');
    await field(page, 'To').fill('2001-01-31');
    await page.getByText('No calls on these days').waitFor();

    await gateway.close();
    await link(page, 'Activity').click();
    await page.getByText('The gateway does not answer').waitFor();
  });

  it('lets an approver deny one call and accept another, with no card moving', async () => {
    const gateway = await serve({ keys: { ops: ['approver'], agent: [] } });
    const calls = [MARKUP, 'old drafts'].map((note) =>
      gateway.call('agent', 'shop.erase', { note }),
    );
    const page = await open(gateway, `#key=${gateway.keys.ops}`);
    await link(page, 'Approvals 2').click();
    const card = (hasText) => page.getByRole('article').filter({ hasText });
    const place = () => card('old drafts').evaluate(({ offsetTop }) => offsetTop);
    const before = await place();

    await button(card('onerror'), 'Deny').click();
    expect((await calls[0]).success).toBe(false);
    await link(page, 'Approvals 1').waitFor();
    expect(await place()).toBe(before);
    await button(card('old drafts'), 'Accept').click();
    expect((await calls[1]).success).toBe(true);
    expect(gateway.events).toEqual(['old drafts']);
  });
}
