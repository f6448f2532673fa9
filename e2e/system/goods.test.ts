import { expect, test } from 'vitest';
import { PACK } from '../../src/game/test-support.ts';
import { nearestTile, waterBeside } from '../../src/nav/grid.ts';
import { BAG_SLOTS } from '../../src/rules/bag.ts';
import { arriveIn, button, chatLine, PATIENCE, type } from '../page-support.ts';
import { writePack } from '../play-support.ts';
import { answer, openScene, PASSWORD, question } from './scene-support.ts';

const PURSE = 100_000;
const CAPITAL = PACK.maps.get('dawn-capital');
const BOSSES = ['old-clog', 'cistern-king'].map((id) =>
  PACK.maps.get('undertow').spawns.find(({ monster }) => monster === id),
);
const FRAIL_BOSSES = {
  'pack.yaml': 'name: Frail bosses\nextends: default\n',
  'monsters.yaml': JSON.stringify(BOSSES.map(({ monster }) => ({ ...PACK.monsters.get(monster), toughness: 0.1 }))),
};

async function talkTo({ page, run }, id) {
  const { x, y } = CAPITAL.npcs.find(({ npc }) => npc === id);
  const here = await run(`place Ann dawn-capital ${x} ${y + 1}`, 'inspect Ann');
  await page.getByRole('region', { name: 'Minimap' }).getByText(`${here.x}, ${here.y}`).waitFor();
  await page.keyboard.press('f');
  return page.getByRole('dialog', { name: PACK.npcs.get(id).name });
}

async function payWhatIsShown(scene) {
  const { page, eventually } = scene;
  const helm = button(await talkTo(scene, 'armourer'), 'Buy Rustic Helm');
  expect(await helm.textContent()).toBe('32 Zen');
  await helm.click({ modifiers: ['Shift'] });
  await chatLine(page, 'You buy Rustic Helm ×5 for 160 Zen.').waitFor();
  await eventually('inspect Ann', { zen: PURSE - 160 });

  const licence = button(await talkTo(scene, 'flight-keeper'), 'Buy Flying Licence');
  expect(await licence.textContent()).toBe('6,180 Zen');
  await licence.dblclick();
  await chatLine(page, 'You buy Flying Licence for 6,180 Zen.').waitFor();
  await page.getByRole('status').getByText('One of those is all that you need.').waitFor();
  await eventually('inspect Ann', { zen: PURSE - 160 - 6180, items: { 'flying-licence': 1 } });
}

async function sellAndDiscard(scene) {
  const { page, run, eventually } = scene;
  const { zen } = await run('give Ann fine-rustic-sword 1', 'give Ann ore-1 20', 'inspect Ann');
  const vendor = await talkTo(scene, 'armourer');
  const bags = page.getByRole('dialog', { name: 'Bags and gear' });
  // The ore moves under the pointer before the second half of this double click.
  await button(bags, /better than what you wear/).hover();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await button(vendor, 'Buy back (1)').waitFor();
  }
  await button(vendor, 'Buy back (1)').click();
  await page.screenshot({ path: '/tmp/b-vendor.png' });
  await button(vendor, /^Buy back .*Sword/).click();
  await eventually('inspect Ann', { zen, items: { 'fine-rustic-sword': 1, 'ore-1': 20 } });

  await button(bags, 'Discard…').click();
  await vendor.getByText('You are discarding').waitFor();
  await button(bags, 'Copper Ore ×20').dblclick();
  await answer(page, 'Destroy Copper Ore ×20?', 'Cancel');
  expect((await run('inspect Ann')).items['ore-1']).toBe(20);
  await button(bags, 'Copper Ore ×20').click();
  await answer(page, 'Destroy Copper Ore ×20?', 'Destroy');
  await chatLine(page, 'You destroy Copper Ore ×20.').waitFor();
  await page.keyboard.press('Escape');
}

async function changeProfession(scene) {
  const { page, run } = scene;
  const board = await talkTo(scene, 'bounty-board');
  await button(board, /^Take – Gather/).click();
  await button(board, /^Drop – Gather/).dblclick();
  await answer(page, 'You lose your 0 / 6.', 'Cancel');
  await type(page, '/bounty drop 1');
  await question(page).waitFor();
  await page.keyboard.press('Escape');

  const recipe = [...PACK.recipes.values()].find(({ profession, level }) => profession === 'smith' && level === 1);
  const materials = Object.entries(recipe.needs).map(([item, count]) => `give Ann ${item} ${count}`);
  await run('place Ann dawn-capital/workshop', ...materials, `as Ann /craft ${recipe.id}`, 'speed 5');
  await page.keyboard.press('c');
  const crafting = page.getByRole('dialog', { name: 'Crafting' });
  await crafting.getByText('Smith, skill 1').waitFor();
  await crafting.getByText('Change profession').click();
  await button(crafting, 'Alchemist').click();
  await answer(page, /give up .*Gather: .* \(0 \/ 6\)/, 'Change profession');
  await chatLine(page, 'Bounty dropped. Gather').waitFor();
  await crafting.getByText('Alchemist, skill 0').waitFor();
  await button(crafting, 'Smith').click();
  await crafting.getByText('Smith, skill 1').waitFor();
  await run('speed 1');
  await page.keyboard.press('Escape');
}

async function ignoreAFriend({ page, run }) {
  await run('as Ann /friend Lord');
  await page.keyboard.press('p');
  const people = page.getByRole('dialog', { name: 'People' });
  await button(people, 'Friends').click();
  await button(people, 'More about Lord').click();
  await page.getByRole('menuitem', { name: 'Ignore' }).click();
  await answer(page, 'Ignore Lord? That takes them off your list of friends.', 'Cancel');
  expect(await button(people, 'More about Lord').count()).toBe(1);
  await page.keyboard.press('Escape');
}

async function tradeATypedAmount(scene) {
  const { page, run, eventually } = scene;
  const { zen } = await run('place Lord near Ann 2', 'as Lord /barter with Ann', 'inspect Ann');
  await button(page, 'Accept').click();
  const trade = page.getByRole('dialog', { name: 'Trade with Lord' });
  const field = trade.getByLabel('Zen to give');
  await field.pressSequentially('1,5');
  await trade.getByText('Type a whole number').waitFor();
  expect(await button(trade, 'Agree').isDisabled()).toBe(true);
  await run('as Ann /barter offer 70');
  await expect.poll(() => field.inputValue(), PATIENCE).toBe('70');
  await field.fill('1,500');
  await button(trade, 'Agree').click();
  await trade.getByText('✓ Agreed').waitFor();
  await run('as Lord /barter agree');
  await eventually('inspect Ann', { zen: zen - 1500 });
}

async function fishWithFullBags({ page, run }) {
  const pond = CAPITAL.spots.find(({ kind }) => kind === 'fishing');
  const bank = nearestTile(CAPITAL, pond, (x, y) => waterBeside(CAPITAL, { x, y }) !== null);
  const { items } = await run(`place Ann dawn-capital ${bank.x} ${bank.y}`, 'inspect Ann');
  const gear = [...PACK.items.values()].filter(({ kind, level }) => kind === 'gear' && level > 50);
  const ballast = gear.slice(0, BAG_SLOTS - Object.keys(items).length);
  await Promise.all(ballast.map(({ id }) => run(`give Ann ${id} 1`)));
  await button(page, 'Fish').click();
  await page.getByRole('status').getByText('Your bags are full.').waitFor();
  await run(`as Ann /discard ${ballast[0].id}`, 'speed 10');
  await button(page, 'Fish').click();
  await chatLine(page, /You catch |Nothing bites/).waitFor();
  await run('speed 1');
}

async function lootLate({ page, run }) {
  const [first, last] = BOSSES;
  const minutes = async () => {
    const [hour, minute] = (await page.getByRole('region', { name: 'Minimap' }).locator('time').innerText()).split(':');
    return 60 * hour + Number(minute);
  };
  await button(page, 'Log out').click();
  await button(page, /^Bo/).click();
  await arriveIn(page, 'Tollhaven');
  await type(page, '/travel undertow');
  await arriveIn(page, 'The Undertow');
  for (const { monster, x, y } of [first, last]) {
    await run(`place Bo undertow ${x} ${y}`, `as Bo /attack ${monster}`);
    await chatLine(page, `You slay ${PACK.monsters.get(monster).name}`).waitFor();
  }
  const slainAt = await minutes();
  await run('speed 50');
  await expect.poll(minutes, PATIENCE).toBeGreaterThan(slainAt + 2);
  await type(page, `/loot ${last.monster}`);
  await chatLine(page, 'You loot ').waitFor();
  await run('place Bo free-city');
  await chatLine(page, 'The loot that you left behind is sent to you.').waitFor();
  await chatLine(page, /You receive [\d,]+ Zen/).waitFor();
  await run('speed 1');
}

test('a player pays what is shown, and loses nothing by one slip', { timeout: 300_000 }, async (context) => {
  const scene = await openScene(context, '--pack', writePack(FRAIL_BOSSES));
  const { run, play, server, errors } = scene;
  await run(
    `account create Ann ${PASSWORD}`,
    `spawn human Ann level=1 zen=${PURSE} at=dawn-capital account=Ann`,
    'spawn human Bo level=85 account=Ann',
    'place Bo free-city 70 16',
    'spawn human Lord level=85',
    'guild create Lions Lord',
    'siege owner Lions',
    'as Lord /castle tax shop 3',
  );
  const page = await play('Ann');
  const steps = [
    payWhatIsShown,
    sellAndDiscard,
    changeProfession,
    ignoreAFriend,
    tradeATypedAmount,
    fishWithFullBags,
    lootLate,
  ];
  for (const step of steps) await step({ ...scene, page });

  const box = page.getByLabel('Message');
  await type(page, '/party Anyone there?');
  await chatLine(page, 'You are not in a party.').waitFor();
  await expect.poll(() => box.inputValue(), PATIENCE).toBe('/party Anyone there?');
  await server.stop('SIGKILL');
  await page.getByText('The connection is lost.').waitFor();
  await type(page, 'Still here?');
  await chatLine(page, 'There is no connection to the realm.').waitFor();
  await expect.poll(() => box.inputValue(), PATIENCE).toBe('Still here?');
  expect(errors).toEqual([]);
});
