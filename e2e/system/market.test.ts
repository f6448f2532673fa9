import { expect, test } from 'vitest';
import { PACK } from '../../src/game/test-support.ts';
import { arriveIn, button, chatLine, PATIENCE } from '../page-support.ts';
import { DESKTOP, PHONE } from './newcomer-support.ts';
import { answer, openScene, openWindow, PASSWORD } from './scene-support.ts';

const NODE = PACK.maps.get('larkmead').nodes.find(({ resource }) => resource === 'ore-1');
const SQUARE = PACK.maps.get('dawn-capital').spots.find(({ id }) => id === 'market');

test('a player gathers, lists, logs out, and finds the money in the mail, on a desktop and a phone', async (context) => {
  const { run, play, eventually, errors } = await openScene(context);
  await run(
    'spawn human Bo zen=9000 at=dawn-capital/market',
    'spawn human Cy at=dawn-capital/market',
    'give Cy ore-1 9',
  );
  await run(
    'as Cy /market sell ore-1 9 20',
    'as Bo /market buy ore-1 5 20',
    'as Bo /market buy ore-1 30 12',
    'speed 3',
  );

  for (const [name, device] of [
    ['Ann', DESKTOP],
    ['Di', PHONE],
  ]) {
    await run(
      `account create ${name} ${PASSWORD}`,
      `spawn human ${name} account=${name} profession=smith level=20 zen=0`,
    );
    await run(`place ${name} larkmead ${NODE.x} ${NODE.y + 1}`);
    const page = await play(name, device);
    const shoot = (what) =>
      process.env.SCREENSHOTS && page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${what}.png` });
    const gathered = async () => {
      if (await chatLine(page, 'You gather Copper Ore').count()) return true;
      await page.keyboard.press('f');
      return false;
    };
    await expect.poll(gathered, { ...PATIENCE, interval: 2500 }).toBe(true);
    const count = (await run(`place ${name} dawn-capital ${SQUARE.x - 9} ${SQUARE.y - 6}`, `inspect ${name}`)).items[
      'ore-1'
    ];
    await arriveIn(page, PACK.maps.get('dawn-capital').name);

    const market = await openWindow(page, 'Market');
    await button(market, 'Go there').click();
    await market.getByLabel('Search').fill('copper');
    await market.getByText(/on offer, 30 wanted/).waitFor();
    await shoot('browse');
    await button(market, 'Sell').click();
    await button(market, /^Copper Ore.*on offer/).click();
    await market.getByRole('region', { name: 'Wanted' }).getByText('30 at 12').waitFor();
    await market.getByRole('img', { name: 'Price and volume by the hour' }).locator('canvas').waitFor();
    await market.getByLabel('Price each').fill('2');
    await button(market, 'Offer for sale').click();
    await answer(page, 'far from the going price', 'Cancel');
    await market.getByLabel('Price each').fill('19');
    await shoot('sell');
    await button(market, 'Offer for sale').click();
    await button(market, 'My orders').click();
    await market.getByText(`Selling ${count} at 19`).waitFor();
    await page.close();

    await eventually(`inspect ${name}`, { online: false });
    await run(`as Bo /market buy ore-1 ${count} 19`, `as Bo /mail write ${name} <i>Thanks</i>`);
    const again = await play(name, device);
    const mail = await openWindow(again, 'Mail');
    const zen = count * 19 - Math.ceil(count * 19 * 0.05);
    await mail
      .getByRole('article', { name: /^Sold: Copper Ore/ })
      .getByText(`${zen} Zen`)
      .waitFor();
    await mail.getByText('<i>Thanks</i>').waitFor();
    if (process.env.SCREENSHOTS) await again.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-mail.png` });
    await button(mail, 'Take all').click();
    await eventually(`inspect ${name}`, { zen, mail: [] });
    await button(mail, 'Close').click();

    const vault = await openWindow(again, 'Vault');
    await vault.getByLabel('Zen').fill('10');
    await button(vault, 'Deposit').click();
    await eventually(`inspect ${name}`, { zen: zen - 10, vault: { zen: 10 } });
    await again.close();
  }
  expect(errors).toEqual([]);
});
