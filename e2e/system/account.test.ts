import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, it } from 'vitest';
import { Muster } from '../cli-support.ts';
import { arriveIn, button, PATIENCE } from '../page-support.ts';
import { freshFolder, launchBrowser } from '../play-support.ts';

it('lets a player of a closed realm change password and log out, under its security policy', async (context) => {
  const data = freshFolder();
  writeFileSync(join(data, 'settings.yaml'), 'registration: closed');
  const server = new Muster('start', '--port', '0', '--bots', '0', '--data', data);
  server.process.stdin.write('account create ann first\nspawn human Ann account=ann\n');
  const page = await (await launchBrowser(context)).newPage({ viewport: { width: 500, height: 400 } });
  page.setDefaultTimeout(PATIENCE.timeout);
  const breaches = [];
  await page.exposeFunction('reportBreach', (breach) => breaches.push(breach));
  await page.addInitScript(`addEventListener('securitypolicyviolation', (event) =>
    reportBreach([event.effectiveDirective, event.blockedURI, event.sourceFile, event.columnNumber].join(' ')))`);
  page.on('pageerror', (error) => breaches.push(error.message));
  const fill = async (fields, action) => {
    for (const [label, text] of Object.entries(fields)) await page.getByLabel(label, { exact: true }).fill(text);
    await button(page, action).click();
  };

  await server.prints(/name: Ann/);
  const url = await server.url();
  await page.goto(`${url}/observatory`);
  await button(page, 'Log in').waitFor();
  const response = await page.goto(`${url}/?renderer=${process.env.RENDERER ?? 'canvas'}`);
  expect(response.headers()['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
  await page.getByText('takes no new accounts').waitFor();
  await fill({ Account: 'ann', Password: 'first' }, 'Log in');

  await button(page, 'Change password').click();
  const change = { 'Current password': 'first', 'New password': 'second' };
  await fill({ ...change, 'The new one again': 'secnod' }, 'Change password');
  await page.getByRole('alert').getByText('differ').waitFor();
  await fill({ ...change, 'Current password': 'frist', 'The new one again': 'second' }, 'Change password');
  await page.getByRole('alert').getByText('The current password is wrong.').waitFor();
  await fill({ ...change, 'The new one again': 'second' }, 'Change password');
  await page.getByText('Your password is changed').waitFor();
  const token = await page.evaluate(() => localStorage.getItem('muster.token'));
  await button(page, 'Log out of the account').click();
  const askWithToken = () => fetch(`${url}/observatory/api/pulse`, { headers: { authorization: `Bearer ${token}` } });
  await expect.poll(async () => (await (await askWithToken()).json()).error, PATIENCE).toBe('bad-token');

  await fill({ Account: 'ann', Password: 'second' }, 'Log in');
  await button(page, /^Ann/).click();
  await arriveIn(page, 'Proving Ground');
  await page.locator('.curtain.lifted').waitFor({ state: 'attached' });
  // The server hangs up after its notice, and a login that is sent just before that is lost.
  const redialled = page.waitForEvent('websocket');
  server.process.stdin.write('account password ann third\n');
  await page.getByRole('alert').getByText('password was changed').waitFor();
  await (await redialled).waitForEvent('framereceived');

  await fill({ Account: 'ann', Password: 'third' }, 'Log in');
  await button(page, /^Ann/).click();
  await arriveIn(page, 'Proving Ground');
  let sockets = 0;
  page.on('websocket', () => sockets++);
  new Sqlite(join(data, 'realm.db')).exec("update tokens set expires_at = '2020-01-01T00:00:00.000Z'").close();
  await page.getByRole('alert').getByText('That login has run out').waitFor();
  await expect.poll(() => page.evaluate(() => localStorage.getItem('muster.token')), PATIENCE).toBeNull();
  await page.getByRole('alert').getByText('That login has run out').scrollIntoViewIfNeeded();
  await page.screenshot({ path: 'e2e/screenshots/login-ended.png' });
  await fill({ Account: 'ann', Password: 'third' }, 'Log in');
  await button(page, /^Ann/).waitFor();
  expect(sockets).toBe(1);
  expect(breaches).toEqual([]);
}, 120_000);
