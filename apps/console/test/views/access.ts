import { generateKey, listKeys, revokeKey } from '@agent-skills/gateway';
import { button, field, link, open } from '../browser.js';
import { serve } from '../gateway.js';

export function accessTests() {
  it('asks for a key, keeps it for the tab, and asks again when it is revoked', async () => {
    const gateway = await serve({ keys: { agent: [] } });
    const page = await open(gateway, '#/skills/shop.order');
    const enter = async (key) => {
      await field(page, 'API key').fill(key);
      await page.keyboard.press('Enter');
    };
    await enter('schlüssel');
    await page.getByText('Paste it again').waitFor();
    await enter(generateKey());
    await page.getByRole('alert').filter({ hasNotText: 'Paste it again' }).waitFor();
    await enter(` ${gateway.keys.agent} `);
    await field(page, 'customer').waitFor();

    await page.reload();
    await link(page, 'Code').click();
    await page.getByText('Bearer $AGENT_SKILLS_KEY').waitFor();
    const elsewhere = await page.evaluate(() =>
      JSON.stringify([location.href, localStorage, document.cookie, document.body.innerHTML]),
    );
    expect(elsewhere).not.toContain(gateway.keys.agent);

    await revokeKey(gateway.keysFile, (await listKeys(gateway.keysFile))[0].id);
    await page.getByText('does not accept the key').waitFor();
  });

  it("needs no key on an open gateway, except the link's to approve a call", async () => {
    const approverKey = generateKey();
    const gateway = await serve({ approverKey });
    const page = await open(gateway, '#/skills/shop.erase');
    await field(page, 'note').fill('everything');
    await button(page, 'Run').click();
    await page.getByText("Someone with an approver's key decides").waitFor();
    expect(await button(page, 'Accept').count()).toBe(0);

    await page.evaluate((key) => (location.hash = `#key=${key}`), approverKey);
    await link(page, 'Approvals 1').click();
    expect(gateway.events).toEqual([]);
    await button(page, 'Accept').click();
    await page.getByText('Accepted', { exact: true }).waitFor();
    await page.goBack();
    expect(page.url()).toBe(`${gateway.url}/#/`);

    await button(page, 'Sign out').click();
    await link(page, 'Enter a key').waitFor();
    expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
  });
}
