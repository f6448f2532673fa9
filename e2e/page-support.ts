import type { Locator, Page } from 'playwright-core';

/** No step takes this long but on a very busy machine. */
export const PATIENCE = { timeout: 60_000, interval: 200 };

export const button = (scope: Page | Locator, name: string | RegExp): Locator => scope.getByRole('button', { name });
export const chatLine = (page: Page, text: string | RegExp): Locator => page.getByRole('log').getByText(text).first();

export async function arriveIn(page: Page, map: string): Promise<void> {
  await page.getByRole('region', { name: 'Minimap' }).getByRole('heading', { name: map }).waitFor();
}

export async function type(page: Page, text: string): Promise<void> {
  await page.keyboard.press('Enter');
  await page.keyboard.insertText(text);
  await page.keyboard.press('Enter');
}

export async function logIn(page: Page, account: string, password: string, character: string): Promise<void> {
  await button(page, 'I have an account').click();
  await page.getByLabel('Account').fill(account);
  await page.getByLabel('Password').fill(password);
  await button(page, 'Log in').click();
  await button(page, new RegExp(`^${character}`)).click();
}
