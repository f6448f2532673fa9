// A realm without bots, and people who come to it through the entry page.
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { expect, type TestContext } from 'vitest';
import { Muster } from '../cli-support.ts';
import { button, logIn, PATIENCE } from '../page-support.ts';
import { freshFolder, launchBrowser, writePack } from '../play-support.ts';

export const PASSWORD = 'correct-horse';
export const DESKTOP = { viewport: { width: 1000, height: 640 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export class StagedRealm {
  readonly errors: Error[] = [];
  readonly server: Muster;
  readonly #browser: Browser;

  private constructor(browser: Browser, server: Muster) {
    this.#browser = browser;
    this.server = server;
  }

  /** `pack` is laid over the default pack. */
  static async open(context: TestContext, pack: Record<string, string> = {}): Promise<StagedRealm> {
    const browser = await launchBrowser(context);
    const folder = writePack({ 'pack.yaml': 'name: Staged\nextends: default\n', ...pack });
    const flags = ['--pack', folder, '--data', freshFolder(), '--bots', '0', '--seed', '1', '--port', '0'];
    const server = new Muster('start', ...flags);
    await server.url();
    return new StagedRealm(browser, server);
  }

  /** The console takes them in order. */
  stage(...lines: string[]): void {
    this.server.process.stdin.write(`${lines.join('\n')}\n`);
  }

  /** Makes an account and a character of the highest level. */
  async newcomer(name: string, calling: string, device: BrowserContextOptions = DESKTOP): Promise<Page> {
    const page = await this.#visit(device);
    await page.getByLabel('Account').fill(name);
    await page.getByLabel('Password').fill(PASSWORD);
    await button(page, 'Create account').click();
    await page.getByLabel('Name').fill(name);
    for (const choice of [calling, 'Veteran'])
      await page.getByRole('radio', { name: new RegExp(`${choice}$`) }).click();
    await button(page, 'Enter the realm').click();
    await region(page, 'Minimap').waitFor();
    return page;
  }

  /** Plays a character that has been staged, with an account of its own name. */
  async returning(name: string): Promise<Page> {
    const page = await this.#visit(DESKTOP);
    await logIn(page, name, PASSWORD, name);
    await region(page, 'Minimap').waitFor();
    return page;
  }

  async #visit(device: BrowserContextOptions): Promise<Page> {
    const page = await this.#browser.newPage(device);
    page.setDefaultTimeout(PATIENCE.timeout);
    page.on('pageerror', (error) => this.errors.push(error));
    // Drawing in software takes most of the machine, and these tests read only the interface.
    await page.addInitScript(() => {
      window.requestAnimationFrame = (draw) => window.setTimeout(() => draw(performance.now()), 250);
      window.cancelAnimationFrame = (id) => window.clearTimeout(id);
    });
    await page.goto(new URL('?renderer=canvas', await this.server.url()).href);
    return page;
  }
}

export const region = (page: Page, name: string): Locator => page.getByRole('region', { name, exact: true });

/** As the minimap gives it. */
export async function positionOf(page: Page): Promise<string> {
  return (await region(page, 'Minimap').getByTitle('Position').textContent()) ?? '';
}

/** Presses it whenever it is on offer, until `goal` shows. */
export async function pressUntil(offer: Locator, goal: Locator): Promise<void> {
  const press = async (): Promise<boolean> => {
    if (await goal.isVisible()) return true;
    // It may go at any moment.
    await offer.click({ timeout: 5000 }).catch(() => {});
    return false;
  };
  await expect.poll(press, { timeout: 2 * PATIENCE.timeout, interval: 400 }).toBe(true);
}

/** A short dungeon below a quiet yard. */
export const CELLAR = {
  'links.yaml':
    '- { id: cellar, kind: portal, ends: [yard/hatch, cellar/exit] }\n- { id: flight, kind: taxi, ends: [yard/roost, free-city/roost], seconds: 15, fare: 0 }\n',
  'maps/yard.yaml': `id: yard
name: The Yard
kind: wild
territory: neutral
theme: forest
size: [32, 32]
woods: 0
entry: [18, 18]
graveyards: [[22, 22]]
stops: [{ id: hatch, kind: portal, at: [12, 12] }, { id: roost, kind: taxi, at: [26, 8] }]
`,
  'maps/cellar.yaml': `id: cellar
name: The Cellar
kind: dungeon
levels: [80, 85]
theme: cavern
interior: store
difficulties: [{ players: 5 }, { players: 5, grade: heroic, toughness: 1.3, resetDays: 1 }]
entrance: { id: steps, name: The Steps }
rooms:
  - { id: pantry, name: The Pantry, lies: south, guards: { rat: 2 }, boss: rat-queen }
  - { id: nest, name: The Nest, lies: east, guards: { rat: 2 }, boss: rat-king }
`,
  'monsters/cellar.yaml': `- { id: rat, name: Rat, creature: wolf, colour: "#555555", rank: trash, toughness: 0.5, ferocity: 0.2 }
- { id: rat-queen, name: Rat Queen, creature: wolf, colour: "#555555", rank: boss, toughness: 3, ferocity: 0.3 }
- { id: rat-king, name: Rat King, creature: wolf, colour: "#555555", rank: boss, toughness: 3, ferocity: 0.3 }
`,
};
