import { expect, it } from 'vitest';
import { PASSWORD, TestClient } from '../../src/web/test-support.ts';
import { Muster } from '../cli-support.ts';
import { button, PATIENCE } from '../page-support.ts';
import { freshFolder, launchBrowser } from '../play-support.ts';

const INSULT = '<img src=x onerror=alert(1)> you oaf';

it("takes a whisper from a character's menu to the operator, who closes it", { timeout: 120_000 }, async (context) => {
  const server = new Muster('start', '--port', '0', '--bots', '0', '--data', freshFolder());
  const browser = await launchBrowser(context);
  const [, url, link] = await server.prints(/^Muster is ready at (\S+)\nCreate the operator's account at (\S+)\n/);
  const open = async (locale) => {
    const page = await browser.newPage({ viewport: { width: 1200, height: 700 }, locale });
    page.setDefaultTimeout(PATIENCE.timeout);
    return page;
  };
  const { origin } = new URL(url);
  const [ann, bo] = [await TestClient.join(origin, 'Ann'), await TestClient.join(origin, 'Bo')];

  const game = await open('de');
  await game.addInitScript((token) => localStorage.setItem('muster.token', token), (await ann.find('account')).token);
  await game.goto(url);
  await game.getByRole('button', { name: /Ann/ }).click();
  await game.locator('.chat').waitFor();
  await bo.type(`/whisper Ann ${INSULT}`);
  await game.locator('.chat .speaker', { hasText: 'Bo' }).click();
  await game.getByRole('menuitem', { name: 'Melden' }).click();
  await game.getByText('Du hast Bo gemeldet.').waitFor();
  await game.close();

  const page = await open('en');
  await page.goto(link);
  await page.getByLabel('Account').fill('op');
  await page.getByLabel('Password').fill(PASSWORD);
  await button(page, 'Create the account').click();
  await page.getByRole('link', { name: 'Reports 1' }).click();
  await page.getByRole('region', { name: 'Report 1' }).getByText(INSULT).waitFor();
  expect(await page.locator('main img').count()).toBe(0);
  await button(page, 'Mute for an hour').click();
  await bo.find('reply', ({ error }) => error === 'muted');
  await button(page, 'Close the report').click();
  await page.getByText('No report is open.').waitFor();
});
