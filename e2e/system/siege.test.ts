import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { Muster } from '../cli-support.ts';
import { arriveIn, button, chatLine, logIn, PATIENCE } from '../page-support.ts';
import { freshFolder, launchBrowser, writePack } from '../play-support.ts';
import { Witness } from '../witness.ts';

const VIEWPORT = { width: 1000, height: 640 };
const PASSWORD = 'correct-horse';
const PACK = { 'pack.yaml': 'name: Short hold\nextends: default\n', 'siege.yaml': 'crownSeconds: 4\n' };

/** The console takes its lines in order. */
async function stage(server: Muster, lines: string[], lastAnswer?: RegExp) {
  server.process.stdin.write(`${lines.join('\n')}\n`);
  if (lastAnswer) await server.prints(lastAnswer);
}

/** Waits for the pointer to find it, since it can be clicked only once it is drawn. */
async function clickFitting(page: Page, witness: Witness, ...fitting: Parameters<Witness['fitting']>) {
  const hover = async () => {
    const { x, y } = witness.pixelsBetween('Ann', witness.fitting(...fitting));
    await page.mouse.move(VIEWPORT.width / 2 + x, VIEWPORT.height / 2 + y);
    return page.locator('.world canvas').evaluate((canvas) => canvas.style.cursor);
  };
  await expect.poll(hover, PATIENCE).toBe('pointer');
  await page.mouse.down();
  await page.mouse.up();
}

test('a guild master upgrades a gate, pulls its lever, and wins the castle back while bots hold the switches', {
  timeout: 240_000,
}, async (context) => {
  const browser = await launchBrowser(context);
  const flags = ['--pack', writePack(PACK), '--data', freshFolder(), '--bots', '0', '--seed', '1', '--port', '0'];
  const server = new Muster('start', ...flags);
  const url = new URL('?renderer=canvas', await server.url());
  await stage(
    server,
    [
      `account create Ann ${PASSWORD}`,
      'spawn human Ann class=knight level=85 zen=1500000 at=castle account=Ann',
      'place Ann castle 95 210',
      'guild create Lions Ann',
      'siege owner Lions',
      'give Ann jewel-of-guardian 2',
      'spawn human Rex level=85 at=free-city',
    ],
    /^name: Rex$/m,
  );
  const page = await browser.newPage({ viewport: VIEWPORT });
  const witness = new Witness(page);
  const errors: Error[] = [];
  page.setDefaultTimeout(PATIENCE.timeout);
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(url.href);
  await logIn(page, 'Ann', PASSWORD, 'Ann');
  await arriveIn(page, 'Crownhold Valley');

  await button(page, 'Castle (O)').click();
  const castle = page.getByRole('dialog', { name: 'Castle' });
  const gate = castle.getByRole('row', { name: /^Gate 1/ });
  await gate.getByText('1,900,000 / 1,900,000').waitFor();
  await button(gate, 'Upgrade the life of Gate 1: 1,000,000 Zen + 2 jewels').click();
  await gate.getByText('2,500,000 / 2,500,000').waitFor();
  await castle.getByText('Jewel of Guardian ×0').waitFor();
  expect(await button(gate, 'Upgrade the life of Gate 1: 1,000,000 Zen + 3 jewels').isDisabled()).toBe(true);
  await button(castle, 'Close').first().click();

  await stage(server, ['siege state Ready']);
  const battle = page.getByRole('region', { name: 'Battle' });
  const gateMeter = battle.getByRole('progressbar', { name: 'Gate 1' });
  await gateMeter.getByText('100%').waitFor();
  await clickFitting(page, witness, 'lever', 1);
  await chatLine(page, 'Ann opens Gate 1.').waitFor();
  await gateMeter.getByText('open').waitFor();

  await stage(server, [
    'guild create Wolves Rex',
    'siege owner Wolves',
    'siege side Lions Attack1',
    ...['Tormund', 'Brenna'].flatMap((name) => [
      `spawn bot ${name} class=knight level=85 at=castle`,
      `guild add Lions ${name}`,
    ]),
    'siege state Start',
  ]);
  await battle.getByText('Break gate 4, 5 or 6.').waitFor();
  await stage(server, [
    'pause',
    'siege damage statue 1 9000000',
    'place Tormund castle 170 198',
    'place Brenna castle 181 198',
    'place Ann castle 176 207',
    'resume',
  ]);
  await chatLine(page, 'Statue 1 has fallen!').waitFor();
  await battle.getByText('The crown is unlocked. Stand on it!').waitFor();
  for (const name of ['Tormund', 'Brenna']) await battle.getByText(`${name}, Attack 1`).waitFor();

  await clickFitting(page, witness, 'crown', 1);
  await chatLine(page, 'Ann captures the crown for Lions!').waitFor();
  await battle.getByText(/^DefenseLionsyou$/).waitFor();
  await stage(server, ['siege state End']);
  await chatLine(page, 'Lions has won the castle!').waitFor();
  expect(errors).toEqual([]);
});
