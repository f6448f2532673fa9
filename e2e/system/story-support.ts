// New players who follow a story with nothing but the interface, in a realm that runs fast.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContextOptions, Locator, Page } from 'playwright-core';
import type { TestContext } from 'vitest';
import type { Language } from '../../src/content/schema/common.ts';
import type { Quest } from '../../src/content/schema/quests.ts';
import { button, PATIENCE } from '../page-support.ts';
import { writePack } from '../play-support.ts';
import { region } from './newcomer-support.ts';
import { openScene, PASSWORD } from './scene-support.ts';

const SPEED = 15;
/** High enough to outgrow the story's elite by quests alone, and low enough not to outgrow the story before it begins. */
const PACE = 20;
const LOOKS_EVERY_MS = 150;

const WORDS = {
  en: {
    account: 'Account',
    password: 'Password',
    register: 'Create account',
    enter: 'Enter the realm',
    menu: 'Menu',
    log: 'Quest log',
    close: 'Close',
    tracker: 'Quests',
    completed: 'Quest completed: ',
  },
  de: {
    account: 'Konto',
    password: 'Passwort',
    register: 'Konto anlegen',
    enter: 'Das Reich betreten',
    menu: 'Menü',
    log: 'Questbuch',
    close: 'Schließen',
    tracker: 'Quests',
    completed: 'Quest abgeschlossen: ',
  },
};

/** The first ability. */
const STRIKE = '.action-bar .slot:first-child';

/** In each moment, a player presses the first of these that is on the screen. */
const URGES = [
  // The way back to life.
  '.death .primary',
  // Complete, or Accept.
  '.vendor .quest-page footer .primary',
  '.vendor .close',
  '.narration button',
  STRIKE,
  '.quest-prompt button',
  // The tracker's last button is for the story, while the one above it may wait for a group.
  '.quest-tracker:not(:has(+ .tracker)) .lead:last-child',
];

export interface Casting {
  name: string;
  /** The ids of a faction and a class. */
  faction: string;
  calling: string;
  language: Language;
  device: BrowserContextOptions;
}

export class StoryPlayer {
  readonly name: string;
  readonly page: Page;
  readonly language: Language;
  readonly #byTouch: boolean;
  readonly #words: (typeof WORDS)[Language];
  #health = 0;

  constructor(page: Page, { name, language, device }: Casting) {
    this.name = name;
    this.page = page;
    this.language = language;
    this.#byTouch = device.hasTouch ?? false;
    this.#words = WORDS[language];
  }

  /** With a finger, or with the mouse. */
  press(control: Locator, timeout: number = PATIENCE.timeout): Promise<void> {
    return this.#byTouch ? control.tap({ timeout }) : control.click({ timeout });
  }

  /** Makes an account and a character of level 1. */
  async enter({ faction, calling }: Casting): Promise<void> {
    const { page, name } = this;
    await page.getByLabel(this.#words.account).fill(name);
    await page.getByLabel(this.#words.password).fill(PASSWORD);
    await this.press(button(page, this.#words.register));
    await page.getByLabel('Name').fill(name);
    for (const id of [faction, calling]) await this.press(page.locator(`input[type="radio"][value="${id}"]`));
    await this.press(button(page, this.#words.enter));
    await region(page, this.#words.tracker).waitFor();
  }

  /** From the menu, which a phone keeps folded. */
  async openWindow(title: string): Promise<Locator> {
    const { page } = this;
    const folded = page.getByRole('button', { name: this.#words.menu, exact: true });
    if (await folded.isVisible()) await this.press(folded);
    await this.press(button(page.getByRole('navigation'), title));
    return page.getByRole('dialog', { name: title });
  }

  async closeWindow(window: Locator): Promise<void> {
    await this.press(window.getByRole('button', { name: this.#words.close, exact: true }));
  }

  /** Sets out for a quest of the log, which is then the tracked one. */
  async pursue({ title }: Quest): Promise<void> {
    const entry = (await this.openWindow(this.#words.log)).getByRole('article', { name: title[this.language] });
    const heading = entry.getByRole('button', { expanded: false });
    await entry.waitFor();
    if (await heading.isVisible()) await this.press(heading);
    await this.press(button(entry, ` – ${title[this.language]}`));
  }

  /**
   * Accepts what is offered, follows the tracker and fights, until `goal` shows.
   * `urges` are the selectors of further buttons, which come before all others.
   */
  async playUntil(goal: Locator, urges: readonly string[] = []): Promise<void> {
    const all = [...urges, ...URGES];
    // A whole story takes over three minutes.
    const deadline = Date.now() + 7 * PATIENCE.timeout;
    while ((await goal.count()) === 0) {
      if (Date.now() > deadline) throw new Error(`${this.name} is stuck:\n${await this.#screen()}`);
      const { urge, health } = await this.page.evaluate(look, { urges: all, strike: STRIKE, had: this.#health });
      this.#health = health;
      // The world moves on, so a button may be gone before it is pressed.
      if (urge) await this.press(this.page.locator(urge).first(), 1000).catch(() => undefined);
      await sleep(LOOKS_EVERY_MS);
    }
  }

  /** Until the chat says so. */
  complete({ title }: Quest, urges: readonly string[] = []): Promise<void> {
    return this.playUntil(
      this.page.locator('.log').getByText(`${this.#words.completed}${title[this.language]}`),
      urges,
    );
  }

  #screen(): Promise<string> {
    return this.page.locator('.hud').ariaSnapshot();
  }
}

/**
 * Runs in the page, and gives the first urge that is on the screen. The player strikes at a living target, or when it
 * has been hurt since the last look. It does so at once: at this speed the foe would often be dead by the time of a
 * real click, which would then attack the next monster, and so on without end.
 */
function look({ urges, strike, had }: { urges: string[]; strike: string; had: number }): {
  urge: string | undefined;
  health: number;
} {
  const health = Number(document.querySelector('.frames [role="progressbar"]')?.getAttribute('aria-valuenow'));
  const hasFoe = health < had || document.querySelector('.frames .meter.enemy .fill:not([style*="scaleX(0)"])');
  const urge = urges.find((selector) => {
    const control = document.querySelector(selector);
    return (selector !== strike || hasFoe) && control?.checkVisibility() && !control.matches(':disabled');
  });
  if (urge === strike) document.querySelector<HTMLElement>(strike)?.click();
  return { urge: urge === strike ? undefined : urge, health };
}

export interface StoryRealm {
  errors: string[];
  /** Console lines. Gives the last one's result. */
  run: (...lines: string[]) => Promise<Record<string, unknown>>;
  newcomer: (casting: Casting) => Promise<StoryPlayer>;
}

export async function openStoryRealm(context: TestContext): Promise<StoryRealm> {
  const settings = join(writePack({ 'settings.yaml': `pace: ${PACE}\n` }), 'settings.yaml');
  const { errors, run, open } = await openScene(context, '--config', settings);
  await run(`speed ${SPEED}`);
  const newcomer = async (casting: Casting): Promise<StoryPlayer> => {
    const page: Page = await open('?renderer=canvas', { ...casting.device, locale: casting.language });
    // Drawing in software takes most of the machine, and these players read only the interface.
    await page.evaluate(() => {
      window.requestAnimationFrame = (draw) => window.setTimeout(() => draw(performance.now()), 3000);
      window.cancelAnimationFrame = (id) => window.clearTimeout(id);
    });
    const player = new StoryPlayer(page, casting);
    await player.enter(casting);
    return player;
  };
  return { errors, run, newcomer };
}
