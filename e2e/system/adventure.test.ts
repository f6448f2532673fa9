import { expect, test } from 'vitest';
import { PIPER_PACK } from '../../src/features/builds/test-support.ts';
import { button, chatLine } from '../page-support.ts';
import { writePack } from '../play-support.ts';
import { pickSpec, pickTalent, press, rollPrompt, winRoll } from './adventure-support.ts';
import { openScene, PASSWORD } from './scene-support.ts';

const PLAYERS = [
  { name: 'Ann', bot: 'Tormund', device: { viewport: { width: 900, height: 640 } } },
  { name: 'Bea', bot: 'Merrow', device: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true } },
];

test('a player builds a character, uses its new ability and wins a roll, on a desktop and on a phone', async (context) => {
  const { run, play, eventually, errors } = await openScene(context, '--pack', writePack(PIPER_PACK));
  for (const { name, bot, device } of PLAYERS) {
    await run(
      `account create ${name} ${PASSWORD}`,
      `spawn human ${name} account=${name} class=piper level=10 at=yard`,
      `spawn bot ${bot} class=priest level=10 at=yard sociability=1 intent=social`,
    );
    const page = await play(name, device);
    const offer = page.getByRole('region', { name: 'Open choices' });
    await press(button(offer, 'Show'));
    await pickSpec(page, 'Marcher');
    await offer.getByText('1 talent to pick').waitFor();
    await pickTalent(page, 'Light Feet');
    await offer.waitFor({ state: 'detached' });
    await eventually(`inspect ${name}`, { spec: 'marcher', talents: ['light-feet'] });

    const actions = page.getByRole('region', { name: 'Actions' });
    await button(actions, 'Finale').and(page.locator('.barred')).waitFor();
    await press(button(actions, 'March'));
    await page.getByRole('region', { name: 'You', exact: true }).getByRole('listitem', { name: 'In Step' }).waitFor();
    await button(actions, 'Finale').and(page.locator('.lit')).waitFor();

    await run(`place ${bot} near ${name} 2`, `as ${name} /invite ${bot}`);
    await button(page.getByRole('region', { name: 'Party' }), bot).waitFor();
    await run(`as ${name} /attack Rat King`);
    await chatLine(page, 'Rat King yells: My crown!').waitFor();
    await rollPrompt(page, 'Rat Crown').getByText('Better for you (Marcher)').waitFor();
    await winRoll(page, 'Rat Crown');
    await eventually(`inspect ${name}`, { items: { 'rat-crown': 1 } });
    await run(`logout ${bot}`, `logout ${name}`);
    await page.close();
  }
  expect(errors).toEqual([]);
});
