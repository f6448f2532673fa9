// A new realm and a headless Chromium with no GPU, for the benchmarks and the manual's pictures. Build first.
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { startRealm } from '../dist/index.js';

const VIEWPORT = { width: 1440, height: 860 };
const PASSWORD = 'correct-horse';
const PATIENCE_MS = 90_000;
export const VISITOR = 'Aldric';

function findChromium() {
  const onPath = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error('Chromium is needed: install it, or set CHROMIUM to its path.');
  return found;
}

class Visit {
  constructor(realm, page) {
    this.realm = realm;
    this.page = page;
  }

  /** Runs a console line, and returns its result. */
  async run(line) {
    const reply = await this.realm.console(line);
    if (!reply.ok) throw new Error(`"${line}" was refused: ${reply.message}`);
    return reply.result;
  }

  /** In no certain order. */
  runAll(lines) {
    return Promise.all(lines.map((line) => this.run(line)));
  }

  /** Makes the visitor with these keys of `spawn`, logs in, and returns the button that starts the game. */
  async logIn(keys) {
    const { page } = this;
    await this.run(`account create ${VISITOR} ${PASSWORD}`);
    await this.run(`spawn human ${VISITOR} account=${VISITOR} ${keys}`);
    await page.goto(this.realm.url);
    await page.getByRole('button', { name: 'I have an account' }).click();
    await page.getByLabel('Account').fill(VISITOR);
    await page.getByLabel('Password').fill(PASSWORD);
    await page.getByRole('button', { name: 'Log in' }).click();
    const play = page.getByRole('button', { name: new RegExp(`^${VISITOR}`) });
    await play.waitFor();
    return play;
  }

  async enter(keys) {
    await (await this.logIn(keys)).click();
    await this.curtainLifted();
  }

  async curtainLifted() {
    await this.page.waitForFunction(() => document.querySelector('.curtain.lifted'), null, { polling: 50 });
  }

  /** Places the visitor on another map, and waits until it is shown. */
  async travel(place) {
    const title = await this.page.locator('.curtain strong').textContent();
    await this.run(`place ${VISITOR} ${place}`);
    await this.page.waitForFunction((old) => document.querySelector('.curtain strong').textContent !== old, title);
    await this.curtainLifted();
  }

  /** The stage's gauges, and the page's time. */
  gauges() {
    return this.page.evaluate(() => ({ ...document.querySelector('.world canvas').gauges, ms: performance.now() }));
  }

  /** Waits until nothing is left to bake, or `seconds` are over. */
  async baked(seconds) {
    const deadline = Date.now() + seconds * 1000;
    do await this.page.waitForTimeout(200);
    while ((await this.gauges()).baking > 0 && Date.now() < deadline);
  }
}

/** Hands `act` a visit, and clears up after it. `settings` is YAML; the other options are `startRealm`'s. */
export async function visit({ settings = '{}', ...options }, act) {
  const data = mkdtempSync(join(tmpdir(), 'muster-visit-'));
  let realm;
  let browser;
  try {
    writeFileSync(join(data, 'settings.yaml'), settings);
    realm = await startRealm({ data, port: 0, seed: 1, ...options });
    browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
    const page = await browser.newPage({ viewport: VIEWPORT, locale: 'en' });
    const errors = [];
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => errors.push(error));
    await act(new Visit(realm, page));
    if (errors.length > 0) throw errors[0];
  } finally {
    await browser?.close();
    await realm?.stop();
    rmSync(data, { recursive: true, force: true });
  }
}
