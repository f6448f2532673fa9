import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, chatLine, PATIENCE } from '../page-support.ts';
import { PASSWORD, PHONE, positionOf, region, StagedRealm } from './newcomer-support.ts';

/** With their master, they make three squads. */
const ARMY = Array.from({ length: 12 }, (_, n) => `Soldier${n}`);

async function photograph(page: Page, name: string): Promise<void> {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/tactics-${name}.png` });
}

/** From the notice under the minimap, on another map, to the job that the panel gives. */
async function volunteer(page: Page, side: string, job: RegExp): Promise<Locator> {
  await button(region(page, 'Siege notice'), 'Fight or watch').click();
  const window = page.getByRole('dialog', { name: 'Castle siege' });
  await button(window, `Enlist with ${side}`).click();
  await button(window, 'Join the battle').click();
  const battle = region(page, 'Battle');
  await battle.getByText(job).waitFor();
  await battle.getByText('You are there').waitFor();
  return battle;
}

async function ownScore(page: Page): Promise<Locator> {
  await button(region(page, 'Battle'), 'Scoreboard').click();
  return page.getByRole('dialog', { name: 'Scoreboard' }).locator('tr[aria-current]');
}

test('volunteers are led to their jobs, a commander moves its squads, and the report plays the battle back', async (context) => {
  const realm = await StagedRealm.open(context);
  const [dee, ann] = await Promise.all([realm.newcomer('Dee', 'Knight'), realm.newcomer('Ann', 'Mage', PHONE)]);
  realm.stage(
    `account create Mia ${PASSWORD}`,
    'spawn human Rex level=85 at=free-city',
    'spawn human Leo level=85 at=castle',
    'spawn human Mia level=85 at=free-city account=Mia',
    // Before the notice appears, as a leap would end a trip to the castle.
    'place Dee free-city',
    'place Ann free-city',
    'guild create Wolves Rex',
    'guild create Bears Leo',
    'guild create Lions Mia',
    'siege owner Wolves',
    'siege state Ready',
    'siege side Lions Attack1',
    'siege side Bears Attack2',
    'siege state Start',
    'speed 8',
  );

  await Promise.all([
    volunteer(dee, 'Defense', /^Brace gate [456]\.$/),
    volunteer(ann, 'Attack 1', /^Attack gate [456]\.$/),
  ]);
  // Only a guardsman or a postern lets her behind the outer wall.
  expect(await positionOf(dee)).toMatch(/, 1(1[6-9]|20)$/);
  await photograph(ann, 'phone-panel');
  await photograph(dee, 'panel');
  await (await ownScore(dee)).getByText('Dee').waitFor();
  const score = await ownScore(ann);
  await score.getByText('Ann').waitFor();
  // She has struck the gate without a further click.
  await expect.poll(() => score.getByRole('cell').nth(6).textContent(), PATIENCE).not.toBe('0');
  await photograph(ann, 'phone-scoreboard');
  await Promise.all([dee.close(), ann.close()]);

  realm.stage('speed 1', 'place Mia castle 93 76', 'as Leo /siege truce Attack1');
  const mia = await realm.returning('Mia');
  await button(region(mia, 'Battle'), 'Command').click();
  const army = mia.getByRole('dialog', { name: 'Army' });
  await button(army, 'Accept').click();
  await chatLine(mia, 'Attack 1 and Attack 2 make a truce.').waitFor();

  realm.stage(
    ...ARMY.flatMap((name) => [
      `spawn bot ${name} level=60 at=castle intent=siege for=9h`,
      `guild add Lions ${name}`,
      `place ${name} castle 93 100`,
    ]),
    'speed 8',
  );
  const squads = army.getByRole('region', { name: 'Squads' });
  await button(squads, /^Squad 3/).waitFor();
  await button(army, /^Split/).click();
  for (const gate of [4, 5, 6]) await squads.getByText(`Attack gate ${gate}.`).first().waitFor();
  // Under the first plan, the bots all strike one gate.
  for (const gate of [4, 5, 6]) {
    const meter = region(mia, 'Battle').getByRole('progressbar', { name: `Gate ${gate}` });
    const health = async (): Promise<number> => Number(await meter.getAttribute('aria-valuenow'));
    await expect.poll(health, PATIENCE).toBeLessThan(await health());
  }

  await button(squads, /^Squad 2/).click();
  await button(army.getByRole('toolbar', { name: 'Orders' }), 'Wait').click();
  await army.getByLabel('Map of the battle').click({ position: { x: 340, y: 120 } });
  await button(squads, /^Squad 2.*Mia orders: Wait/).waitFor();
  expect(await squads.getByText('Mia orders').count()).toBe(1);
  await photograph(mia, 'command');

  realm.stage('siege damage gate 5 9000000', 'speed 1');
  await chatLine(mia, 'Gate 5 has fallen!').waitFor();
  realm.stage('siege state End');
  await chatLine(mia, 'The report of battle 1 is ready.').waitFor();
  await button(region(mia, 'Battle'), 'Battle report').click();
  const report = mia.getByRole('dialog', { name: 'Battle report' });
  await report.getByText('Battle 1: Wolves held the castle.').waitFor();
  await report.locator('tr[aria-current]').getByText('Mia').waitFor();
  await report.getByRole('row', { name: /Dee/ }).waitFor();
  await report.getByRole('region', { name: 'Plans' }).getByText('Split').waitFor();
  const slider = report.getByRole('slider');
  const picture = (): Promise<string> => report.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  const opening = await picture();
  await button(report.getByRole('listitem').filter({ hasText: 'Gate 5 fell.' }), /^Show/).click();
  await expect.poll(picture, PATIENCE).not.toBe(opening);
  await photograph(mia, 'report');
  await slider.fill('0');
  await expect.poll(picture, PATIENCE).toBe(opening);
  await button(report, /^Play$/).click();
  await expect.poll(() => slider.inputValue(), PATIENCE).not.toBe('0');
  expect(realm.errors).toEqual([]);
});
