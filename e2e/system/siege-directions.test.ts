import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { arriveIn, button, chatLine, PATIENCE } from '../page-support.ts';
import { PHONE, positionOf, pressUntil, region, StagedRealm } from './newcomer-support.ts';

/** The attackers' first target is the middle gate. Their second is the empty field before gate 4. */
const PACK = {
  'siege.yaml': `crownSeconds: 5
fittings:
  attack-machine:
    name: Siege Catapult
    look: catapult
    behaviour: machine
    for: attackers
    targets: [[90, 112, 96, 113], [62, 104, 72, 108]]
    posts: [{ at: [63, 19], facing: 2 }]
`,
};
/** Two squads, so that one can be sent to the catapult. */
const ARMY = Array.from({ length: 10 }, (_, n) => `Soldier${n}`);
const SIDES = [
  'spawn human Rex level=85 at=free-city',
  'spawn human Leo level=85 at=free-city',
  'guild create Wolves Rex',
  'guild create Lions Leo',
  'siege owner Wolves',
  'siege state Ready',
  'siege side Lions Attack1',
];

/** From the notice under the minimap to the castle's map. */
async function enlist(page: Page, side: string, seen: () => Promise<void> = async () => {}) {
  await button(region(page, 'Siege notice'), 'Fight or watch').click();
  const window = page.getByRole('dialog', { name: 'Castle siege' });
  await button(window, `Enlist with ${side}`).waitFor();
  await seen();
  await button(window, `Enlist with ${side}`).click();
  await window.getByText('Your side').waitFor();
  await pressUntil(button(window, /^Go on to/), window.getByText('You are at the castle.'));
  await button(window, 'Close').click();
  await arriveIn(page, 'Crownhold Valley');
}

async function expectToReach(page: Page, position: string) {
  await expect.poll(() => positionOf(page), PATIENCE).toBe(position);
}

test('a new defender, and a new attacker on a phone, get there by what the screen says', async (context) => {
  const realm = await StagedRealm.open(context, PACK);
  realm.stage(...SIDES);

  const dee = await realm.newcomer('Dee', 'Knight');
  realm.stage('speed 5');
  await enlist(dee, 'Defense');
  const duties = region(dee, 'Battle');
  await duties.getByText('Take your place behind the gates.').waitFor();
  await button(duties, 'Go to the objective').click();
  await expectToReach(dee, '67, 117');

  realm.stage('siege state Start', 'place Rex castle 119 118', 'as Rex /lever', 'place Rex free-city');
  await duties.getByRole('progressbar', { name: 'Gate 6' }).getByText('open').waitFor();
  await duties.getByText('Guard gate 4, 5 or 6.').waitFor();
  await button(duties, 'Go to the objective').click();
  await expectToReach(dee, '119, 117');
  // The lever is the nearest thing to use.
  await dee.keyboard.press('f');
  await chatLine(dee, 'Dee closes Gate 6.').waitFor();
  // Her side's catapults are behind the next wall.
  await button(duties, 'Go to a catapult').click();
  await region(dee, 'Castle Catapult').waitFor();
  await dee.close();

  realm.stage(
    'speed 1',
    // A barrage is aimed at the weakest gate.
    'siege damage gate 5 1000000',
    'siege plan Attack1 barrage',
    ...ARMY.flatMap((name) => [`spawn bot ${name} level=60 at=castle intent=siege for=9h`, `guild add Lions ${name}`]),
  );
  const ann = await realm.newcomer('Ann', 'Mage', PHONE);
  realm.stage('speed 5');
  await enlist(ann, 'Attack 1', async () => {
    const boxes = await ann
      .getByRole('dialog', { name: 'Castle siege' })
      .locator(':is(button, p, small, h3)')
      .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
    expect(boxes.length).toBeGreaterThan(10);
    expect(boxes.filter(({ left, right }) => left < 0 || right > PHONE.viewport.width)).toEqual([]);
  });
  const battle = region(ann, 'Battle');

  realm.stage('speed 1');
  await button(ann, /^Menu$/).tap();
  await button(ann, /^Map/).tap();
  const catapult = button(ann.getByRole('dialog'), /^Siege Catapult 1 Soldier\d+$/);
  await catapult.tap();
  realm.stage('speed 3');
  const sights = region(ann, 'Siege Catapult');
  await sights.waitFor();
  realm.stage(...ARMY.map((name) => `logout ${name}`), 'speed 1');
  await pressUntil(button(sights, 'Fire at target 1'), sights.getByText(/^Hit: 1 target, [\d,]+ damage\.$/));
  await pressUntil(button(sights, 'Fire at target 2'), sights.getByText('The shot hit nothing.'));

  // Alone, she would need hours for whole walls.
  realm.stage(...[1, 3, 6].map((gate) => `siege damage gate ${gate} 1899000`), 'siege damage statue 1 1499000');
  const go = button(battle, 'Go to the objective');
  await battle.getByRole('button', { name: 'Show or hide the details' }).tap();
  await battle.getByRole('progressbar', { name: 'Statue 1' }).getByText('1%', { exact: true }).waitFor();
  await battle.getByRole('button', { name: 'Show or hide the details' }).tap();
  realm.stage('speed 5');
  for (const aim of [
    'Break gate 4, 5 or 6.',
    'Break gate 2 or 3.',
    'Break gate 1.',
    'Bring down statue 1.',
    'Stand on both switches',
  ]) {
    await battle.getByText(aim).waitFor();
    await go.tap();
  }
  await battle.getByText('Stay on your switch.').waitFor();

  realm.stage(
    'speed 1',
    'spawn human Tam level=85 at=castle',
    'guild add Lions Tam',
    ...Array.from({ length: 10 }, () => ['place Ann castle 176 203', 'place Ann castle 167 194']).flat(),
    'place Ann castle 176 203',
    'place Leo castle 167 194',
    'place Tam castle 184 195',
  );
  await battle.getByText('The crown is unlocked. Stand on it!').waitFor();
  const switchLines = ann.getByRole('log', { includeHidden: true }).getByText(/switch \d/);
  expect(await switchLines.allTextContents()).toEqual([
    expect.stringContaining('Leo holds switch 1'),
    expect.stringContaining('Tam holds switch 2'),
  ]);
  await go.tap();
  await battle.getByText(/^Keep the attackers off the switches/).waitFor();
  await ann
    .getByRole('log', { includeHidden: true })
    .getByText('Ann captures the crown')
    .waitFor({ state: 'attached' });
  expect(realm.errors).toEqual([]);
});

test("a guild's master registers, hands in marks, gives orders and places a life stone", async (context) => {
  const realm = await StagedRealm.open(context, {
    'siege.yaml': 'registration: { level: 60, members: 1, mark: sign-of-lord, pointsPerMark: 5, levelsPerPoint: 4 }\n',
  });
  const page = await realm.newcomer('Mia', 'Knight');
  realm.stage(
    'guild create Lions Mia',
    'give Mia sign-of-lord 2',
    'give Mia life-stone 2',
    'siege state RegisterGuild',
  );
  await button(page, /^Castle siege/).click();
  const window = page.getByRole('dialog', { name: 'Castle siege' });
  await button(window, 'Register Lions').click();
  await window.getByText('0 marks').waitFor();
  await button(window, 'Withdraw Lions').click();
  await window.getByText('None yet.').waitFor();
  await button(window, 'Register Lions').click();
  await window.getByText('0 marks').waitFor();

  realm.stage('siege state RegisterMark');
  for (const carried of [2, 1]) await button(window, `Hand in a Sign of Lord (you carry ${carried})`).click();
  await window.getByText('2 marks').waitFor();
  expect(await button(window, /you carry 0/).isDisabled()).toBe(true);

  realm.stage('siege state Start', 'place Mia castle 93 76');
  await window.getByRole('listitem').filter({ hasText: 'Attack 1' }).getByText('Your side').waitFor();
  await arriveIn(page, 'Crownhold Valley');
  await button(window, 'Close').click();
  const battle = region(page, 'Battle');
  await button(battle, 'Command').click();
  const map = page.getByRole('dialog', { name: 'Army' });
  await button(map.getByRole('toolbar', { name: 'Orders' }), 'Wait').click();
  await map.getByText('Click the map where your side shall wait.').waitFor();
  // The field before the gates
  const chart = await map.locator('canvas').boundingBox();
  await page.mouse.click(chart.x + 0.53 * chart.width, chart.y + 0.36 * chart.height);
  const [, place] = /at (.*)\./.exec(await chatLine(page, /Mia orders: Wait at/).textContent());
  await button(map, 'Close').click();
  await button(battle, 'Go where the order says').click();
  await expectToReach(page, place);
  await button(battle, 'Command').click();
  await button(map, 'Lift the order').click();
  await battle.getByText('Mia orders').waitFor({ state: 'detached' });
  await button(map, 'Close').click();

  await button(page, /^Bags and gear/).click();
  const stone = button(page.getByRole('dialog', { name: 'Bags and gear' }), /Life Stone/);
  await stone.click();
  await chatLine(page, 'Mia places the life stone of Lions.').waitFor();
  await stone.click();
  await page.getByText('Your guild has a life stone in this battle already.').first().waitFor();
  expect(realm.errors).toEqual([]);
});
