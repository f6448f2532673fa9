import { expect, test } from 'vitest';
import { Muster } from '../cli-support.ts';
import { arriveIn, button, logIn, PATIENCE, type } from '../page-support.ts';
import { freshFolder, launchBrowser } from '../play-support.ts';

const PASSWORD = 'correct-horse';

test('a character stays with the device entered last, with its trip, and in its fight', {
  timeout: 240_000,
}, async (context) => {
  const browser = await launchBrowser(context);
  const flags = ['start', '--bots', '0', '--data', freshFolder()];
  let server = new Muster(...flags, '--port', '0');
  const url = new URL(await server.url());
  const run = (...lines) => server.process.stdin.write(`${lines.join('\n')}\n`);
  const inspect = async (name) =>
    JSON.parse((await new Muster('console', '--data', flags[4], '--json', `inspect ${name}`).ended).stdout).result;
  run(`account create ann ${PASSWORD}`, 'spawn human Ann class=mage level=30 account=ann at=dawn-capital');
  await server.prints(/name: Ann/);
  const errors = [];
  const open = async (viewport, prepare) => {
    const page = await browser.newPage({ viewport });
    page.setDefaultTimeout(PATIENCE.timeout);
    page.on('pageerror', (error) => errors.push(error));
    await prepare?.(page);
    await page.goto(new URL('?renderer=canvas', url).href);
    await logIn(page, 'ann', PASSWORD, 'Ann');
    await arriveIn(page, 'Highmorn');
    return page;
  };

  // The desktop loses its socket, and is back only after the phone has entered.
  const line = { isDown: false, socket: null };
  const desktop = await open({ width: 900, height: 600 }, (page) =>
    page.routeWebSocket(/\/play/, (socket) => {
      line.socket = socket;
      if (line.isDown) void socket.close();
      else socket.connectToServer();
    }),
  );
  line.isDown = true;
  await line.socket.close();
  await desktop.getByText('The connection is lost').waitFor();
  const phone = await open({ width: 390, height: 844 });
  line.isDown = false;
  await desktop.getByRole('alert').getByText('taken over by another window or device').waitFor();
  expect(await phone.getByRole('region', { name: 'Minimap' }).isVisible()).toBe(true);
  await button(desktop, /^Ann/).click();
  await phone.getByRole('alert').getByText('taken over').waitFor();
  await arriveIn(desktop, 'Highmorn');

  // With nobody near her level, the dungeon browser asks.
  run('speed 10');
  await type(desktop, '/queue');
  const question = desktop.getByRole('alert', { name: 'Nobody near your level is free' });
  await question.waitFor();
  run('speed 1');
  await button(question, 'Take any level').click();
  await question.waitFor({ state: 'hidden' });

  await desktop.keyboard.press('m');
  await button(desktop, 'World map').click();
  await button(desktop.getByRole('dialog'), /^Larkmead/).click();
  await desktop.getByText('On the way to Larkmead').waitFor();
  await server.stop('SIGTERM');
  await desktop.getByText('The connection is lost').waitFor();
  server = new Muster(...flags, '--port', url.port);
  await arriveIn(desktop, 'Larkmead');

  // She logs out in a fight, comes back to it, and closes the tab.
  run('spawn human Korg faction=dusk level=10', 'place Ann proving-ground 16 32');
  await arriveIn(desktop, 'Proving Ground');
  run('as Korg /attack Ann');
  const { health } = await inspect('Ann');
  await expect.poll(async () => (await inspect('Ann')).health, PATIENCE).toBeLessThan(health);
  await button(desktop, 'Log out').click();
  await desktop.getByRole('alert').getByText('stays in the world until its fight is over').waitFor();
  expect((await inspect('Ann')).online).toBe(true);
  await button(desktop, /^Ann/).click();
  await arriveIn(desktop, 'Proving Ground');
  await desktop.close();
  expect((await inspect('Ann')).online).toBe(true);
  run('as Korg /stop', 'speed 10');
  await expect.poll(async () => (await inspect('Ann')).online, PATIENCE).toBe(false);
  expect(errors).toEqual([]);
});
