import { expect, test } from 'vitest';
import { Muster } from '../cli-support.ts';
import { arriveIn, button, chatLine, PATIENCE, type } from '../page-support.ts';
import { freshFolder, launchBrowser } from '../play-support.ts';
import { Witness } from '../witness.ts';

const PASSWORD = 'correct-horse';
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const SMALLEST_TEXT = 11;

async function start(context, options) {
  const browser = await launchBrowser(context);
  const server = new Muster('start', '--data', freshFolder(), '--bots', '0', '--seed', '1', '--port', '0');
  const url = new URL('?renderer=canvas', await server.url()).href;
  const open = async () => {
    const page = await browser.newPage(options);
    const witness = new Witness(page);
    page.setDefaultTimeout(PATIENCE.timeout);
    await page.goto(url);
    return { page, witness };
  };
  return { ...(await open()), open, tell: (...lines) => server.process.stdin.write(`${lines.join('\n')}\n`) };
}

async function fill(page, fields, action) {
  for (const [label, text] of Object.entries(fields)) await page.getByLabel(label, { exact: true }).fill(text);
  await button(page, action).click();
}

async function enterAsAnn(page) {
  await fill(page, { Account: 'ann', Password: PASSWORD }, 'Create account');
  await fill(page, { Name: 'Ann' }, 'Enter the realm');
  await page.locator('.curtain.lifted').waitFor({ state: 'attached' });
}

const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** Provokes a refusal, which passes after a moment. */
async function expectRefusalClearOf(page, panel, key = 'Tab') {
  const notice = page.locator('.notice:not(:empty)');
  const overlaps = async () => {
    await page.keyboard.press(key);
    return overlap(await notice.boundingBox({ timeout: 2000 }), await panel.boundingBox());
  };
  await expect.poll(overlaps, PATIENCE).toBe(false);
}

async function expectLegible(page) {
  const small = await page.evaluate(
    (least) =>
      [...document.querySelectorAll('.hud *')]
        .filter((each) => each.checkVisibility() && [...each.childNodes].some(({ data }) => data?.trim()))
        .map((each) => [each.textContent, Number.parseFloat(getComputedStyle(each).fontSize)])
        .filter(([, size]) => size > 0 && size < least),
    SMALLEST_TEXT,
  );
  expect(small).toEqual([]);
}

test('Jörg reads everything in German, and is known when he comes back', { timeout: 180_000 }, async (context) => {
  const { page, open, tell } = await start(context, { locale: 'de-DE', viewport: { width: 900, height: 600 } });
  const alert = (text) => page.getByRole('alert').getByText(text).waitFor();
  await fill(page, { Konto: 'Jörg', Passwort: 'kurz' }, 'Konto anlegen');
  await alert('Ein Passwort braucht mindestens 6 Zeichen.');
  await fill(page, { Passwort: PASSWORD }, 'Konto anlegen');
  for (const text of ['Bauern, Maurer', 'Steht vorn', 'Baut Erz ab']) await page.getByText(text).waitFor();
  await fill(page, { Name: 'Adrnin' }, 'Das Reich betreten');
  await alert('mit der Spielleitung verwechselt');
  await fill(page, { Name: 'Jörg' }, 'Das Reich betreten');
  await page.getByRole('heading', { name: 'Hochmorgen' }).waitFor();

  for (const [line, answer] of [
    ['/buy Krustenbrot 1000', 'Gib eine Zahl von 1 bis 999 an.'],
    ['/whisper', 'Da fehlt etwas. So geht es: /whisper|/w NAME TEXT'],
    ['/attack Drache', 'Du siehst nichts, was "Drache" heißt.'],
    ['/help fish', 'Wirft die Angel'],
  ]) {
    await type(page, line);
    await chatLine(page, answer).waitFor();
  }
  tell('place Jörg dawn-capital 44 55');
  await type(page, '/wave Auftragsbrett');
  await chatLine(page, 'winkt Auftragsbrett').waitFor();
  await page.getByText('44, 55').waitFor();
  await page.keyboard.press('f');
  const board = page.getByRole('dialog', { name: 'Auftragsbrett' });
  await board.getByText('an jedem Brett im Reich bezahlt').waitFor();
  await board.getByText('Besiege: Tauschleim').waitFor();
  await page.screenshot({ path: 'e2e/screenshots/german.png' });
  await page.keyboard.press('Escape');
  await page.keyboard.press('h');
  await page.getByLabel('Sprache').selectOption('en');
  await arriveIn(page, 'Highmorn');

  await page.evaluate(() => localStorage.removeItem('muster.token'));
  await page.reload();
  await button(page, 'Log in').waitFor();
  await page.close();
  const elsewhere = (await open()).page;
  await fill(elsewhere, { Konto: 'jörg', Passwort: 'another-one' }, 'Konto anlegen');
  await elsewhere.getByRole('alert').getByText('gibt es schon').waitFor();
  await fill(elsewhere, { Passwort: PASSWORD }, 'Konto anlegen');
  await button(elsewhere, /^Jörg/).waitFor();
});

test('hints on a phone lead to a quarry that can be seen, and count forward', { timeout: 180_000 }, async (context) => {
  const { page, witness, tell } = await start(context, PHONE);
  const hint = page.getByRole('region', { name: 'Hint', exact: true });
  const showing = (text) => hint.filter({ hasText: text });
  await enterAsAnn(page);
  await expectRefusalClearOf(page, hint);
  tell('place Ann dawn-capital 44 58', 'spawn human Bo', 'as Ann /invite Bo', 'as Bo /accept');
  await button(showing('Say hello'), 'Skip').tap();
  await button(showing('Just ask'), 'Skip').tap();
  await button(showing('Someone needs you'), 'Skip').tap();
  await button(showing('Find work'), 'Take me there').tap();
  await expectLegible(page);
  await button(page, 'Take – Slay: Dew Slime').tap();
  await chatLine(page, 'Bounty taken').waitFor();

  tell('as Bo /leave', 'place Ann larkmead');
  await button(showing('Your first fight'), 'Take me there').tap();
  const quarry = () => witness.entities.get(witness.character('Ann').target);
  await expect.poll(() => quarry()?.monster, PATIENCE).toBe('dew-slime');
  const { x, y } = witness.pixelsBetween('Ann', quarry());
  const at = [PHONE.viewport.width / 2 + x, PHONE.viewport.height / 2 + y];
  expect(await page.evaluate(([x, y]) => document.elementFromPoint(x, y)?.parentElement.className, at)).toBe('world');
  await page.screenshot({ path: 'e2e/screenshots/phone-quarry.png' });
  await expectLegible(page);

  await button(hint, 'Skip').tap();
  await showing('Get paid').getByText('6 of 9').waitFor();
  tell('as Ann /attack');
  await showing('To the victor').getByText('6 of 9').waitFor();
});

test('a ghost keeps both ways back, and nothing covers what is said', { timeout: 180_000 }, async (context) => {
  const { page, tell } = await start(context, { viewport: { width: 900, height: 600 } });
  const panel = page.getByRole('alertdialog');
  await enterAsAnn(page);
  await expectRefusalClearOf(page, page.getByRole('region', { name: 'Hint', exact: true }));
  tell('place Ann larkmead/clover-patch', 'kill Ann');
  await expectRefusalClearOf(page, panel, '7');
  await button(panel, 'Release spirit').click();
  await button(panel, 'Resurrect here').waitFor();
  await button(panel, 'Run to your corpse').click();
  await button(panel, 'Run to the graveyard').click();
  await button(panel, 'Resurrect here').click();
  await panel.waitFor({ state: 'detached' });

  tell('spawn human Bo faction=dusk', 'guild create Oaks Ann', 'guild add Oaks Bo');
  await button(page, /^Guild/).click();
  await page.getByRole('listitem').filter({ hasText: 'Bo' }).getByText('Level 20 Knight · Online').waitFor();

  await button(page, 'Castle siege').click();
  await page.getByRole('dialog', { name: 'Castle siege' }).waitFor();
  tell('pause');
  const isOnTop = (banner) => {
    banner.style.pointerEvents = 'auto';
    const { left, top, width, height } = banner.getBoundingClientRect();
    return [0.2, 0.5, 0.8].every((part) => document.elementFromPoint(left + part * width, top + height / 2) === banner);
  };
  expect(await page.locator('.banner', { hasText: 'paused' }).evaluate(isOnTop)).toBe(true);
});
