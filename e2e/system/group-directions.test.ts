import { expect, test } from 'vitest';
import { PACK } from '../../src/game/test-support.ts';
import { arriveIn, button, chatLine, PATIENCE, type } from '../page-support.ts';
import { CELLAR, pressUntil, region, StagedRealm } from './newcomer-support.ts';

const BOTS = { Perpetua: 'priest', Merrow: 'mage', Wren: 'ranger', Isolde: 'mage' };

test('a new knight is shown the way through a heroic dungeon, and out of it', async (context) => {
  const realm = await StagedRealm.open(context, CELLAR);
  realm.stage(
    ...Object.entries(BOTS).map(
      ([name, calling]) => `spawn bot ${name} class=${calling} level=85 at=yard intent=rest for=9h`,
    ),
  );
  const page = await realm.newcomer('Ann', 'Knight');
  const capital = await region(page, 'Minimap').getByRole('heading').textContent();
  const hint = region(page, 'Hint');
  await pressUntil(button(hint, 'Skip'), hint.getByText('Into the depths'));
  await button(hint, 'Show me').click();
  const window = page.getByRole('dialog', { name: 'Dungeon browser' });
  await button(window, 'Heroic').click();
  await window.getByRole('button', { name: 'Heroic', pressed: true }).waitFor();
  await button(window, 'Queue for The Cellar').click();
  await arriveIn(page, 'The Cellar');

  const progress = region(page, 'Progress');
  await progress.getByText(/^Heroic/).waitFor();
  await hint.getByText('You are the tank.').waitFor();
  const orders = page.getByRole('toolbar', { name: 'Orders' });
  await button(orders, 'Attack').click();
  await region(page, 'Party').getByText('Select an enemy for the bots to attack.').waitFor();
  await chatLine(page, /a target/).waitFor();
  await button(orders, 'Lead').click();
  await chatLine(page, /You are (our|the) tank, Ann/).waitFor();

  realm.stage('speed 5');
  const pull = button(progress, 'Attack the next enemies');
  await pressUntil(pull, progress.getByText('Bosses slain: 1 of 2'));
  realm.stage('speed 1', 'pause', ...[...Object.keys(BOTS), 'Ann'].map((name) => `kill ${name}`), 'resume');
  await chatLine(page, 'Your group has fallen. Rise at the entrance and try again.').waitFor();
  await progress.getByText('Wipes: 1').waitFor();
  await button(page, 'Release spirit').click();
  await button(page, 'Resurrect here (no wear)').click();
  realm.stage('speed 5');
  await pressUntil(pull, progress.getByText('Cleared'));
  realm.stage('speed 1');

  await pressUntil(button(progress, 'Leave dungeon'), region(page, 'Minimap').getByRole('heading', { name: capital }));
  await chatLine(page, 'Perpetua leaves the party, since the run is over.').waitFor();
  await chatLine(page, /goodbye/i).waitFor();
  await region(page, 'Party').waitFor({ state: 'detached' });

  await button(page, /^Dungeon browser/).click();
  await window.getByText(/Heroic · Bound until/).waitFor();
  await button(window, 'Queue for The Cellar').click();
  await page
    .getByText(/^A lockout binds you/)
    .first()
    .waitFor();
  await button(window, 'Normal').click();
  await window.getByRole('button', { name: 'Normal', pressed: true }).waitFor();
  await button(window, 'Queue for The Cellar').click();
  await progress.getByText(/^Normal/).waitFor();
  expect(realm.errors).toEqual([]);
});

test("calls lead into a person's party, and with bots into their raid and alive out of it", async (context) => {
  const realm = await StagedRealm.open(context);
  const page = await realm.newcomer('Ann', 'Mage');
  const capital = await region(page, 'Minimap').getByRole('heading').textContent();
  realm.stage(...['Bea', 'Cyd'].map((name) => `spawn human ${name} at=dawn-capital`));
  await realm.server.prints(/^name: Cyd$/m);

  await type(page, '/lfg Who comes along?');
  await chatLine(page, 'Who comes along?').waitFor();
  realm.stage('as Bea /join Ann');
  await button(page.getByRole('alertdialog', { name: 'Request to join' }), 'Invite').click();
  await chatLine(page, 'You invite Bea.').waitFor();
  realm.stage('as Bea /decline', 'as Bea /invite Cyd', 'as Cyd /accept', 'as Bea /lfg One more for us');
  await button(page, 'Ask to join: Bea').click();
  await chatLine(page, "You ask to join Bea's group.").waitFor();

  const callings = [...Array(2).fill('knight'), ...Array(10).fill('priest'), ...Array(27).fill('ranger')];
  const [leader, ...others] = callings.map((_, n) => `Raider${n}`);
  realm.stage(
    ...callings.map(
      (calling, n) => `spawn bot Raider${n} class=${calling} level=85 at=dawn-capital sociability=1 intent=social`,
    ),
    ...[leader, ...others].map((name) => `clientless adventure prepare ${name} raid dawn-capital 3000`),
    'speed 5',
  );
  await realm.server.prints(/^name: Raider38$/m);
  await button(page, /^Ask to join: Raider/)
    .first()
    .waitFor();
  realm.stage('speed 1');
  const invitation = page.getByRole('alertdialog', { name: 'Invitation' });
  await pressUntil(button(page, /^Ask to join: Raider/).last(), invitation);
  await button(invitation, 'Accept').click();
  const outing = region(page, 'Destination');
  const [, raid] = /^Bound for (.*)$/.exec(await outing.getByText(/^Bound for/).textContent());
  await button(outing, 'Set out').click();
  await arriveIn(page, raid);
  const [{ players }] = [...PACK.maps.values()].find(({ name }) => name === raid).difficulties;
  await expect.poll(() => region(page, 'Raid').locator('.member').count(), PATIENCE).toBe(players);
  await button(region(page, 'Progress'), 'Leave raid').waitFor();

  realm.stage('kill Ann');
  await button(page, 'Release spirit').waitFor();
  await type(page, '/leave');
  await arriveIn(page, capital);
  await button(page, 'Release spirit').waitFor({ state: 'detached' });
  expect(await page.getByRole('alertdialog').count()).toBe(0);
  expect(realm.errors).toEqual([]);
});
