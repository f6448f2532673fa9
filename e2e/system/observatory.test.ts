import { expect, it } from 'vitest';
import { Muster } from '../cli-support.ts';
import { button, PATIENCE } from '../page-support.ts';
import { freshFolder, launchBrowser } from '../play-support.ts';

const MARKUP = '<img src=x onerror=alert(1)><b>bold</b>';

it('takes an operator from the setup link through every page', { timeout: 180_000 }, async (context) => {
  const server = new Muster('start', '--port', '0', '--bots', '8', '--data', freshFolder());
  const browser = await launchBrowser(context);
  const page = await browser.newPage({ viewport: { width: 1200, height: 700 } });
  page.setDefaultTimeout(PATIENCE.timeout);
  const errors = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('pageerror', (error) => errors.push(error.message));
  const open = (name) => page.getByRole('navigation', { name: 'Pages' }).getByRole('link', { name }).click();
  const region = (name) => page.getByRole('region', { name, exact: true });
  const prompt = page.getByLabel('Console line');
  const send = async (line) => {
    await prompt.fill(line);
    await prompt.press('Enter');
    await page.getByRole('log').getByText(`› ${line}`).waitFor();
  };

  const [, link] = await server.prints(/^Muster is ready at \S+\nCreate the operator's account at (\S+)\n/);
  await page.goto(link);
  await page.getByLabel('Account').fill('op');
  await page.getByLabel('Password').fill('correct horse');
  await button(page, 'Create the account').click();
  await region('Live map').waitFor();
  expect(page.url()).not.toContain('setup');
  await page.getByLabel('Speed').selectOption('5');

  await open('Console');
  await send('spawn bot Rover intent=rest');
  await send('spawn human Ann');
  await send(`as Ann /say ${MARKUP}`);
  await prompt.fill('inspect rov');
  await button(page, 'Rover').waitFor();
  await prompt.press('Tab');
  await expect.poll(() => prompt.inputValue()).toBe('inspect Rover ');
  expect(await page.locator('main img').count()).toBe(0);

  await open('Events');
  await page.getByLabel('Filter').fill('ann');
  await region('Events').getByText(`[say] ${MARKUP}`).waitFor();
  expect(await page.locator('main img, main b').count()).toBe(0);

  await open('Characters');
  await page.getByLabel('Search').fill('rover');
  await page.getByRole('link', { name: /Rover/ }).click();
  await region('Now').getByText('from an operator').waitFor();
  expect(await region('Day plan').getByRole('listitem').count()).toBe(24);

  await page.getByRole('link', { name: 'Follow on the map' }).click();
  await region('Live map').getByRole('heading', { name: 'Proving Ground' }).waitFor();
  server.process.stdin.write('place Rover dawn-capital\n');
  await region('Live map').getByRole('heading', { name: 'Proving Ground' }).waitFor({ state: 'detached' });

  await page.evaluate(() => location.assign('#map?who=Ann'));
  await region('Live map').getByRole('heading', { name: 'Proving Ground' }).waitFor();
  const canvas = page.locator('canvas');
  await canvas.hover();
  await page.locator('canvas[style*=pointer]').waitFor();
  await page.getByRole('link', { name: /Proving Ground/ }).click();
  await region('Ann').waitFor({ state: 'detached' });
  await canvas.click();
  await region('Ann').getByRole('link', { name: 'Follow', exact: true }).waitFor();

  await open('Groups');
  await region('Group manager').waitFor();
  await open('Siege');
  await region('Live map').getByText('Gate').last().waitFor();
  await button(page, 'Battle reports').click();
  await region('Battle report').getByText('No battle has been fought yet.').waitFor();
  await button(page, 'Start a siege').click();
  await page.getByRole('status').getByText('siege start').waitFor();
  await open('Economy');
  await region('Where Zen enters the world').getByText('New characters').waitFor();
  await open('Charts');
  for (const name of ['Population by intent', 'Tick time', 'Money supply'])
    await region(name).getByRole('img').waitFor();

  await button(page, 'Pause').click();
  await button(page, 'Resume').waitFor();
  await button(page, 'Log out').click();
  await button(page, 'Log in').waitFor();
  expect(errors).toEqual([]);
});
