// Steps of building a character and of rolling for loot, by mouse or by finger, on an English page.
import type { Locator, Page } from 'playwright-core';
import { button, chatLine } from '../page-support.ts';

/** A tap on a touch screen, and else a click. */
export async function press(control: Locator): Promise<void> {
  const byTouch = await control.page().evaluate("matchMedia('(pointer: coarse)').matches");
  await (byTouch ? control.tap() : control.click());
}

export const buildWindow = (page: Page): Locator => page.getByRole('dialog', { name: 'Skills and talents' });

async function choose(page: Page, tab: RegExp, name: string | undefined): Promise<string> {
  const window = buildWindow(page);
  if (!(await window.isVisible())) {
    const drawer = button(page, /^Menu$/);
    if (await drawer.isVisible()) await press(drawer);
    await press(button(page.getByRole('navigation'), 'Skills and talents'));
  }
  await press(button(window, tab));
  const choice = button(window, `Choose – ${name ?? ''}`).first();
  const chosen = (await choice.getAttribute('aria-label'))?.replace('Choose – ', '') ?? '';
  await press(choice);
  await window.locator('.chosen').getByText(chosen, { exact: true }).waitFor();
  await press(button(window, /^Close$/));
  return chosen;
}

/** The one of this name, or else the first. Gives its name. */
export const pickSpec = (page: Page, name?: string): Promise<string> => choose(page, /^Specialisation/, name);
export const pickTalent = (page: Page, name?: string): Promise<string> => choose(page, /^Talents/, name);

export const rollPrompt = (page: Page, item = ''): Locator =>
  page.getByRole('alertdialog', { name: `Roll for ${item}` }).first();

/** Needs this item, or else the first on offer, and gives its name. Bots pass for a person who has won nothing yet. */
export async function winRoll(page: Page, item?: string): Promise<string> {
  const prompt = rollPrompt(page, item);
  const name = (await prompt.getAttribute('aria-label'))?.replace('Roll for ', '') ?? '';
  await press(button(prompt, /^Need$/));
  await chatLine(page, `You win ${name}`).waitFor();
  return name;
}
