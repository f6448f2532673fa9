import { join } from 'node:path';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { expect, type TestContext, test } from 'vitest';
import { Muster } from '../cli-support.ts';
import { button, chatLine, PATIENCE, type } from '../page-support.ts';
import { freshFolder, launchBrowser, writePack } from '../play-support.ts';

const MARKUP = '<img src=x onerror="document.title=1"> <b>bold</b> &amp;';
const PLUGIN = `
export default {
  name: 'contest',
  state: { character: { initial: () => ({ listed: false, casts: 0 }) } },
  commands: {
    contest: {
      summary: 'Takes part in the contest.',
      check(zone, actor, text) {
        const own = zone.stateOf(actor);
        if (text === 'prize') return { en: 'You have not won yet.', de: 'Du hast noch nicht gewonnen.' };
        if (text === 'cast') return () => void (zone.stateOf(actor).casts = own.casts + 1);
        if (text === 'leave') return () => void (zone.stateOf(actor).listed = false);
        return () => {
          zone.stateOf(actor).listed = true;
          zone.tell(actor, { en: 'Welcome, <i>angler</i>!', de: 'Petri Heil!' });
          zone.open(actor, 'board');
        };
      },
    },
  },
  views: {
    board: {
      title: { en: 'Fishing contest', de: 'Wettangeln' },
      show(zone, viewer) {
        const { listed, casts } = zone.stateOf(viewer);
        if (!listed) return null;
        return [
          { heading: { en: 'Standings', de: 'Rangliste' } },
          { text: ${JSON.stringify(MARKUP)} },
          { progress: { label: { en: 'Casts', de: 'Würfe' }, value: casts, of: 3 } },
          { table: { columns: ['Name', { en: 'Grams', de: 'Gramm' }], rows: [['Bo', 1250.5], [viewer.name, casts]] } },
          {
            buttons: [
              { label: { en: 'Cast', de: 'Auswerfen' }, command: '/contest cast' },
              { label: { en: 'Prize', de: 'Preis' }, command: '/contest prize' },
              { label: 'Bait', command: '/contest bait', disabled: true },
              { label: { en: 'Leave' }, command: '/contest leave' },
            ],
          },
        ];
      },
    },
  },
};`;

const ENGLISH = { account: 'Account', password: 'Password', register: 'Create account', enter: 'Enter the realm' };
const GERMAN = { account: 'Konto', password: 'Passwort', register: 'Konto anlegen', enter: 'Das Reich betreten' };

async function enter(context: TestContext, device: BrowserContextOptions, labels: typeof ENGLISH): Promise<Page> {
  const browser = await launchBrowser(context);
  const plugin = join(writePack({ 'contest.mjs': PLUGIN }), 'contest.mjs');
  const server = new Muster('start', '--data', freshFolder(), '--bots', '0', '--port', '0', '--plugin', plugin);
  const page = await browser.newPage(device);
  page.setDefaultTimeout(PATIENCE.timeout);
  await page.goto(new URL('?renderer=canvas', await server.url()).href);
  await page.getByLabel(labels.account).fill('ann');
  await page.getByLabel(labels.password).fill('correct-horse');
  await button(page, labels.register).click();
  await page.getByLabel('Name').fill('Ann');
  await button(page, labels.enter).click();
  await page.locator('.curtain.lifted').waitFor({ state: 'attached' });
  return page;
}

test("a plug-in's window opens, shows markup as text, sends commands, and goes when unlisted", async (context) => {
  const page = await enter(context, { viewport: { width: 1280, height: 720 } }, ENGLISH);
  const window = page.getByRole('dialog', { name: 'Fishing contest' });
  const entry = button(page.getByRole('navigation'), 'Fishing contest');
  expect(await entry.count()).toBe(0);

  await type(page, '/contest');
  await window.getByText(MARKUP, { exact: true }).waitFor();
  await chatLine(page, 'Welcome, <i>angler</i>!').waitFor();
  expect(await page.locator('.plugin :is(img, b), .log i').count()).toBe(0);
  expect(await window.getByRole('cell').allTextContents()).toEqual(['Bo', '1,250.5', 'Ann', '0']);
  expect(await button(window, 'Bait').isDisabled()).toBe(true);

  await button(window, 'Cast').click();
  await window.getByRole('progressbar', { name: 'Casts' }).getByText('1 / 3').waitFor();
  await button(window, 'Prize').click();
  await chatLine(page, 'You have not won yet.').waitFor();

  await page.keyboard.press('Escape');
  await window.waitFor({ state: 'detached' });
  await entry.click();
  await button(window, 'Leave').click();
  await window.waitFor({ state: 'detached' });
  await entry.waitFor({ state: 'detached' });
});

test('a German phone reads it in German, and sees a refusal over it', async (context) => {
  const viewport = { width: 390, height: 844 };
  const page = await enter(context, { viewport, hasTouch: true, isMobile: true, locale: 'de-DE' }, GERMAN);
  const window = page.getByRole('dialog', { name: 'Wettangeln' });

  await type(page, '/contest');
  await window.getByRole('heading', { name: 'Rangliste' }).waitFor();
  await chatLine(page, 'Petri Heil!').waitFor();
  await button(window, 'Schließen').tap();
  await button(page, 'Menü').tap();
  await button(page, 'Wettangeln').tap();

  await button(window, 'Preis').tap();
  await page.getByRole('status').getByText('Du hast noch nicht gewonnen.').waitFor();
  expect(await window.getByRole('cell').nth(1).textContent()).toBe('1.250,5');
  expect(await button(window, 'Leave').count()).toBe(1);
  expect(await window.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
});
