// A realm without bots for a long scene in Chromium, staged through its console.
import { expect } from 'vitest';
import { Muster } from '../cli-support.ts';
import { button, logIn, PATIENCE } from '../page-support.ts';
import { freshFolder, launchBrowser } from '../play-support.ts';
import { line } from '../shopping-support.ts';

export const PASSWORD = 'correct-horse';

export async function openScene(context, ...flags) {
  const browser = await launchBrowser(context);
  const data = freshFolder();
  const server = new Muster('start', '--data', data, '--bots', '0', '--seed', '1', '--port', '0', ...flags);
  const url = await server.url();
  const errors = [];
  /** Gives the last line's result. */
  async function run(...lines) {
    let result = null;
    for (const text of lines) result = await line(data, text);
    return result;
  }
  async function open(path, options) {
    const page = await browser.newPage({ viewport: { width: 1100, height: 720 }, ...options });
    page.setDefaultTimeout(PATIENCE.timeout);
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(new URL(path, url).href);
    return page;
  }
  /** The character has an account of its own name. */
  async function play(name, options = {}) {
    const page = await open('?renderer=canvas', options);
    await logIn(page, name, PASSWORD, name);
    await page.getByRole('region', { name: 'Minimap' }).waitFor();
    return page;
  }
  const eventually = (text, expected) => expect.poll(() => run(text), PATIENCE).toMatchObject(expected);
  return { server, errors, run, open, play, eventually };
}

export const question = (page) => page.getByRole('alertdialog', { name: /^(Are you sure|Bist du sicher)/ });

/** Waits for a question with this text, and answers it. */
export async function answer(page, text, choice) {
  await question(page).getByText(text).waitFor();
  await button(question(page), choice).click();
  await question(page).waitFor({ state: 'detached' });
}

export async function openWindow(page, title) {
  const folded = page.getByRole('button', { name: 'Menu', exact: true });
  if (await folded.isVisible()) await folded.click();
  await button(page.getByRole('navigation'), new RegExp(`^${title}`)).click();
  return page.getByRole('dialog', { name: title });
}
