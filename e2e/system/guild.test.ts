import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { button, chatLine, type } from '../page-support.ts';
import { writePack } from '../play-support.ts';
import { answer, openScene, PASSWORD, question } from './scene-support.ts';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const FINGER = 40;

async function keepTheCastle({ page, run, eventually }) {
  await page.keyboard.press('o');
  const castle = page.getByRole('dialog', { name: 'Castle' });
  await button(castle, /^Upgrade the life of Gate 1/).hover();
  for (let clicks = 0; clicks < 2; clicks++) {
    await page.mouse.down();
    await page.mouse.up();
    await sleep(200);
  }
  await chatLine(page, 'Ann raises the life of Gate 1 to level 1').waitFor();
  await page.getByRole('tooltip').getByText('From 2,500,000').waitFor();

  // All in one turn of the page, so that no reply can come between them.
  await button(castle, 'Raise the hunting fee').evaluate((plus) => [1, 2, 3, 4, 5].map(() => plus.click()));
  await eventually('siege status', { taxes: { hunt: 50_000 } });
  const fee = castle.getByRole('textbox', { name: 'Hunting fee' });
  await fee.fill('125,000');
  await castle.getByText('The fee goes in steps of 10,000 Zen.').waitFor();
  await fee.fill('120,000');
  await fee.press('Enter');
  await eventually('siege status', { taxes: { hunt: 120_000 } });
  expect((await run('siege status')).structures[0]).toMatchObject({ kind: 'gate', number: 1, lifeLevel: 1 });
  await page.keyboard.press('Escape');
}

async function runTheGuild({ page, run, eventually }) {
  await page.keyboard.press('u');
  const guild = page.getByRole('dialog', { name: 'Lions' });
  await button(guild, 'Manage Cy').click();
  await button(guild, 'Make master').dblclick();
  await answer(page, 'The castle goes with the guild.', 'Cancel');
  await button(guild, 'Remove').dblclick();
  await answer(page, 'Remove Cy from Lions?', 'Cancel');
  await button(guild, 'Remove').focus();
  for (const key of ['Enter', 'Enter']) await page.keyboard.press(key);
  await question(page).waitFor({ state: 'detached' });
  expect((await run('guild show Lions')).members.map(({ rank }) => rank)).toEqual(['master', 'assistant', 'member']);
  await button(guild, 'Remove').click();
  await answer(page, 'Remove Cy from Lions?', 'Remove');
  await chatLine(page, 'Cy is removed from Lions.').waitFor();

  await button(guild, 'Bank').click();
  await guild.getByLabel('Amount of Zen').fill('1,5');
  await guild.getByText('Type a whole number').waitFor();
  expect(await button(guild, 'Deposit').isDisabled()).toBe(true);
  await guild.getByLabel('Amount of Zen').fill('1,500');
  await button(guild, 'Deposit').click();
  await eventually('guild show Lions', { bank: { zen: 1500 } });

  await button(guild, 'Alliance').click();
  await guild.getByLabel("Other guild's name").fill('Wolves');
  await button(guild, 'Offer a place').click();
  await guild.getByText('Has yet to answer your offer').waitFor();
  await button(guild, 'Withdraw').click();
  await chatLine(page, 'Lions withdraws its offer to Wolves.').waitFor();
  await run('as Rex /guild ally Lions');
  await button(guild, 'Decline').click();
  await chatLine(page, 'Lions declines to join the alliance of Wolves.').waitFor();
  await run('as Ann /guild ally Wolves', 'as Rex /guild ally Lions');
  await button(guild, 'Put out').waitFor();
  await button(guild, 'Close').click();
}

async function speakOnEachChannel({ page, run }) {
  await run('siege state Notify', 'as Cy /siege enlist Defense');
  for (const [channel, command, other] of [
    ['Guild', '/g', 'Ann'],
    ['Alliance', '/alliance', 'Rex'],
    ['Side', '/side', 'Cy'],
  ]) {
    await page.getByRole('combobox', { name: 'Channel' }).selectOption(channel);
    await page.getByLabel('Message').fill(`To the ${channel}`);
    await page.getByLabel('Message').press('Enter');
    await page.getByRole('log').getByText(`[${channel}] Ann: To the ${channel}`).waitFor();
    await run(`as ${other} ${command} Heard`);
    await page.getByRole('log').getByText(`[${channel}] ${other}: Heard`).waitFor();
  }
  await run('as Rex /g Wolves only', 'as Rex /alliance Everyone');
  await chatLine(page, 'Everyone').waitFor();
  expect(await page.getByRole('log').getByText('Wolves only').count()).toBe(0);
}

async function callOffTheBattle({ page, run, open, eventually }) {
  await run('guild create Bears Cy', 'siege side Bears Attack1', 'siege state Start');
  const observatory = await open('observatory/#siege');
  await observatory.getByLabel('Account').fill('op');
  await observatory.getByLabel('Password').fill(PASSWORD);
  await button(observatory, 'Log in').click();
  await observatory.getByText('state Start').waitFor();
  const asked = [];
  observatory.on('dialog', (dialog) => (asked.push(dialog.message()) === 1 ? dialog.dismiss() : dialog.accept()));
  await button(observatory, 'Back to the calendar').click();
  expect(asked).toEqual([expect.stringContaining('A battle is on.')]);
  await eventually('siege status', { state: 'Start' });
  await button(observatory, 'Back to the calendar').click();
  await chatLine(page, 'The battle has been called off.').waitFor();

  await observatory.getByRole('link', { name: 'Console' }).click();
  await observatory.getByLabel('Console line').fill('ban op');
  await observatory.getByLabel('Console line').press('Enter');
  await observatory.getByText('That is the only game master who can log in.').waitFor();
  await observatory.close();
}

async function expectInReach(panel) {
  const boxes = await panel
    .locator(':is(button, input):visible')
    .evaluateAll((all) => all.map((one) => ({ html: one.outerHTML, ...one.getBoundingClientRect().toJSON() })));
  const { width, height } = PHONE.viewport;
  const isOff = (box) => box.left < 0 || box.top < 0 || box.right > width || box.bottom > height;
  expect(boxes.length).toBeGreaterThan(1);
  expect(boxes.filter((box) => isOff(box) || Math.round(Math.min(box.width, box.height)) < FINGER)).toEqual([]);
}

async function takeOverOnAGermanPhone({ run, play, eventually }) {
  const page = await play('Bo', PHONE);
  await page.evaluate(() => localStorage.setItem('muster.language', 'de'));
  await page.reload();
  await button(page, /^Bo/).tap();
  await button(page, /^Menü$/).tap();
  await button(page.getByRole('navigation'), /^Gilde/).tap();
  const guild = page.getByRole('dialog', { name: 'Lions' });
  await button(guild, 'Übernehmen').tap();
  await expectInReach(question(page));
  await button(question(page), 'Übernehmen').tap();
  await eventually('guild show Lions', { members: [{ rank: 'assistant' }, { name: 'Bo', rank: 'master' }] });
  await button(guild, 'Ann verwalten').tap();
  await expectInReach(guild);

  await run('as Bo /guild ally Bears');
  await button(guild, 'Bündnis').tap();
  await button(guild, 'Zurückziehen').waitFor();
  await expectInReach(guild);

  await button(guild, 'Bank').tap();
  await guild.getByLabel('Betrag in Zen').fill('1,5');
  await guild.getByText('Gib eine ganze Zahl ein').waitFor();
  await expectInReach(guild);
  await guild.getByLabel('Betrag in Zen').fill('1.500');
  await button(guild, 'Einzahlen').tap();
  await eventually('guild show Lions', { bank: { zen: 3000 } });
  await button(guild, 'Schließen').tap();
  await type(page, '/guild deposit 2.000');
  await eventually('guild show Lions', { bank: { zen: 5000 } });
}

test('a master runs a guild and its castle, and an assistant takes over', { timeout: 300_000 }, async (context) => {
  const settings = join(writePack({ 'settings.yaml': 'guilds: { masterAbsenceDays: 0.00002 }\n' }), 'settings.yaml');
  const scene = await openScene(context, '--config', settings);
  const { run, play, errors } = scene;
  await run(
    `account create op ${PASSWORD} gm`,
    ...['Ann', 'Bo'].flatMap((name) => [
      `account create ${name} ${PASSWORD}`,
      `spawn human ${name} level=85 zen=9000000 at=castle account=${name}`,
    ]),
    'spawn human Cy level=85',
    'spawn human Rex level=85',
    'guild create Lions Ann',
    'guild add Lions Bo assistant',
    'guild add Lions Cy',
    'guild create Wolves Rex',
    'siege state Idle1',
    'siege owner Lions',
    'give Ann jewel-of-guardian 9',
  );
  const page = await play('Ann');
  for (const step of [keepTheCastle, runTheGuild, speakOnEachChannel, callOffTheBattle]) await step({ ...scene, page });
  await run('logout Ann');
  await page.close();
  await takeOverOnAGermanPhone(scene);
  expect(errors).toEqual([]);
});
