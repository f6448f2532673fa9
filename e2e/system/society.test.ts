import { expect, test } from 'vitest';
import { button, chatLine, PATIENCE } from '../page-support.ts';
import { DESKTOP, PHONE, region } from './newcomer-support.ts';
import { openScene, openWindow, PASSWORD } from './scene-support.ts';

test('a player hears what happened while they were away, and arranges an outing, on a desktop and a phone', async (context) => {
  const { run, play, open, errors } = await openScene(context);
  for (const [name, device] of [
    ['Ann', DESKTOP],
    ['Di', PHONE],
  ]) {
    const [pal, healer] = [`${name}pal`, `${name}priest`];
    await run(
      `account create ${name} ${PASSWORD} gm`,
      `spawn human ${name} account=${name} level=14`,
      `spawn human ${pal} level=14`,
      `spawn bot ${healer} class=priest level=14 sociability=1 intent=training for=10m`,
      `login ${name}`,
      `as ${name} /friend ${pal}`,
      `as ${name} /invite ${healer}`,
    );
    await expect
      .poll(() => run(`clientless ties ${name}`), PATIENCE)
      .toMatchObject({ ties: [{ name: healer, causes: [{ deed: 'grouped' }] }] });
    await run(
      `as ${name} /leave`,
      `logout ${name}`,
      `as ${pal} /guild found ${name}guild`,
      `spawn human ${name}other`,
      `as ${name}other /guild found ${name}rivals`,
    );

    const page = await play(name, device);
    const shoot = (what) =>
      process.env.SCREENSHOTS && page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${what}.png` });
    const away = region(page, 'While you were away');
    await away.getByText(`${pal} founded ${name}guild.`).waitFor();
    expect(await away.getByText(/rivals/).count()).toBe(0);
    await shoot('away');
    await button(away, 'Open the chronicle').click();
    const chronicle = page.getByRole('dialog', { name: 'Chronicle' });
    await button(chronicle, 'The realm').click();
    await chronicle.getByText(`${name}other founded ${name}rivals.`).waitFor();
    await shoot('chronicle');
    await button(chronicle, 'Close').click();

    const outings = await openWindow(page, 'Outings');
    await outings.getByLabel('Hour').selectOption('23');
    await button(outings, /^Plan$/).click();
    await outings.getByLabel('Name').fill(healer);
    await button(outings, /^Ask$/).click();
    await outings.getByText(`2 of 5: ${name} (tank), ${healer} (healer)`).waitFor();
    await shoot('outings');
    await button(outings, 'Close').click();
    await run(`as ${pal} /outing plan undertow 2`, `as ${pal} /outing ask ${name}`);
    await page.getByRole('heading', { name: `${pal} asks you along: The Undertow at 02:00` }).waitFor();
    await shoot('asked');
    await button(page, 'Count me in').click();
    await chatLine(page, 'You have an appointment: The Undertow at 02:00.').waitFor();
    await page.close();
  }

  const page = await open('/observatory#characters?who=Annpal');
  await page.getByLabel('Account').fill('Ann');
  await page.getByLabel('Password').fill(PASSWORD);
  await button(page, 'Log in').click();
  await page.getByRole('cell', { name: 'Annpal founded Annguild.' }).waitFor();
  await page.evaluate(() => window.location.assign('#characters?who=Ann'));
  await page.getByRole('img', { name: 'The ties of Ann' }).getByText('Annpriest').waitFor();
  expect(errors).toEqual([]);
});
