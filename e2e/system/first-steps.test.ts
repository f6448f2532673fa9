import type { BrowserContext, Locator, Page, WebSocketRoute } from 'playwright-core';
import { expect, test } from 'vitest';
import { Muster } from '../cli-support.ts';
import { arriveIn, button, chatLine, logIn, PATIENCE, type } from '../page-support.ts';
import { freshFolder, launchBrowser } from '../play-support.ts';
import { answer } from './scene-support.ts';

const PASSWORD = 'correct-horse';
const MARKUP = '<b>Hello</b> <img src=x onerror=alert(1)>';
const BY_THE_BOARD = 'dawn-capital 44 58';
const BY_THE_PORTAL = 'dawn-capital 46 63';
const BY_THE_PREY = 'larkmead/dewy-hollow';

const region = (page: Page, name: string): Locator => page.getByRole('region', { name, exact: true });
const hint = (page: Page, title: string): Locator => region(page, 'Hint').filter({ hasText: title });
const dialog = (page: Page, name: string): Locator => page.getByRole('dialog', { name });

function tell(server: Muster, ...lines: string[]): void {
  server.process.stdin.write(`${lines.join('\n')}\n`);
}

async function openTab(context: BrowserContext, server: Muster, errors: string[]): Promise<Page> {
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE.timeout);
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.goto(new URL('?renderer=canvas', await server.url()).href);
  return page;
}

async function walkAndWave(page: Page): Promise<void> {
  await hint(page, 'Stretch your legs').waitFor();
  await page.keyboard.down('w');
  await hint(page, 'Say hello').waitFor();
  await page.keyboard.up('w');
  await button(hint(page, 'Say hello'), 'Show me').click();
  await page.getByRole('menuitem', { name: 'Wave' }).click();
  await chatLine(page, 'Ann waves at Tormund').waitFor();
  await button(hint(page, 'Just ask'), 'Show me').click();
  await button(page, 'Where can I buy potions?').click();
  await page
    .getByText(/Apothecary/)
    .first()
    .waitFor();
  await page.getByLabel('Talk to Tormund').getByRole('button', { name: 'Close' }).click();
}

async function takeFirstQuest(page: Page, server: Muster): Promise<void> {
  await button(hint(page, 'Someone needs you'), 'Take me there').click();
  const offer = page.getByRole('article', { name: 'Oath Number One' });
  await offer.waitFor();
  await page.keyboard.press('Escape');
  await offer.waitFor({ state: 'detached' });
  await page.keyboard.press('f');
  await button(offer, 'Accept').click();
  await region(page, 'Quests').getByText('0 / 2').waitFor();
  await button(hint(page, 'See it through'), 'Take me there').click();
  await region(page, 'Quests').getByText('1 / 2').waitFor();
  await button(page, 'Continue').click();
  await button(hint(page, 'See it through'), 'Skip').click();

  await page.keyboard.press('j');
  await button(dialog(page, 'Quest log'), 'Abandon').click();
  await answer(page, 'Abandon “Oath Number One”?', 'Abandon');
  await dialog(page, 'Quest log').getByText('You are on no quest.').waitFor();
  await page.keyboard.press('Escape');
  await region(page, 'Trip').waitFor({ state: 'hidden' });
  // A trip that began before the leap would end with it.
  tell(server, `place Ann ${BY_THE_BOARD}`);
  await page.getByText('44, 58').waitFor();
}

async function takeBountyAndFight(page: Page, server: Muster): Promise<void> {
  await button(hint(page, 'Find work'), 'Take me there').click();
  await button(dialog(page, 'Bounty Board'), 'Take – Slay: Dew Slime').click();
  await chatLine(page, 'Bounty taken').waitFor();

  // Walking off closes the board.
  tell(server, `place Ann ${BY_THE_PORTAL}`);
  await button(hint(page, 'Your first fight'), 'Take me there').click();
  await arriveIn(page, 'Larkmead');
  await region(page, 'Trip').getByText('On the way to Dew Slime').waitFor();
  await page.keyboard.press('s');
  await region(page, 'Trip').waitFor({ state: 'hidden' });

  tell(server, `place Ann ${BY_THE_PREY}`);
  await page.getByText('Safe', { exact: true }).waitFor({ state: 'hidden' });
  await page.keyboard.press('r');
  await page.keyboard.press('1');
  await hint(page, 'To the victor').waitFor();
  await region(page, 'Bounties').getByText('1 / 4').waitFor();
  await page.keyboard.press('f');
  await button(hint(page, 'Get paid'), 'Skip').click();
}

async function findCompanyAndLookAhead(page: Page): Promise<void> {
  await button(hint(page, 'Better together'), 'Show me').click();
  await button(dialog(page, 'People'), 'Invite Tormund').click();
  await region(page, 'Party').waitFor();
  await page.keyboard.press('Escape');
  for (const [title, window] of [
    ['Dungeons await', 'Dungeon browser'],
    ['What it is worth', 'Market'],
    ['The castle', 'Castle siege'],
  ] as const) {
    await button(hint(page, title), 'Show me').click();
    await dialog(page, window).waitFor();
    await hint(page, title).waitFor({ state: 'detached' });
    await page.keyboard.press('Escape');
  }
  await hint(page, 'The realm is yours').waitFor();
}

test('hints lead a newcomer through the game, which outlasts a dropped socket and a second tab', {
  timeout: 180_000,
}, async (context) => {
  const browser = await launchBrowser(context);
  const server = new Muster('start', '--data', freshFolder(), '--bots', '0', '--seed', '1', '--port', '0');
  await server.url();
  tell(
    server,
    `account create ann ${PASSWORD}`,
    'spawn human Ann level=1 class=mage account=ann',
    'spawn bot Tormund level=1 sociability=1 at=dawn-capital/square intent=social',
    `place Ann ${BY_THE_BOARD}`,
  );
  await server.prints(/^name: Tormund$/m);
  const tabs = await browser.newContext({ viewport: { width: 800, height: 600 } });
  const sockets: WebSocketRoute[] = [];
  await tabs.routeWebSocket('**/play', (socket) => void sockets.push(socket.connectToServer()));
  const errors: string[] = [];
  const page = await openTab(tabs, server, errors);
  await logIn(page, 'ann', PASSWORD, 'Ann');

  await walkAndWave(page);
  await takeFirstQuest(page, server);
  await takeBountyAndFight(page, server);
  await findCompanyAndLookAhead(page);

  await sockets[0]?.close();
  await page.getByText('The connection is lost').waitFor();
  await chatLine(page, 'Connected again').waitFor();
  await type(page, MARKUP);
  await chatLine(page, `Ann: ${MARKUP}`).waitFor();
  expect(await page.getByRole('log').locator('b, img').count()).toBe(0);

  const second = await openTab(tabs, server, errors);
  await button(second, /^Ann/).click();
  await page.getByText('taken over by another window').waitFor();
  await button(hint(second, 'The realm is yours'), 'Finish').click();
  expect(await button(second, 'Hints').getAttribute('aria-pressed')).toBe('false');
  expect(await region(page, 'Minimap').count()).toBe(0);
  expect(sockets).toHaveLength(3);
  expect(errors).toEqual([]);
});
