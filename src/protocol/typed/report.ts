// `/report` is answered by the server, and never reaches the engine.

import type { PluginCard } from '../../content/content.ts';
import type { Entry } from './entry.ts';
import { Rejection, readByManual, Words } from './words.ts';

/** No plug-in's command can have a colon in its name, so this always works. */
export const REPORT_IN_FULL = '/muster:report';
const SHORT = '/report';

function namesOfReport(plugins: readonly PluginCard[]): string[] {
  const isTaken = plugins.some(({ commands }) => commands.some(({ usage }) => usage.split(' ')[0] === SHORT));
  return isTaken ? [REPORT_IN_FULL] : [SHORT, REPORT_IN_FULL];
}

/** For the manual, and for the console's `as`. */
export function reportEntry(plugins: readonly PluginCard[]): Entry {
  return {
    usage: `${namesOfReport(plugins).join('|')} NAME`,
    summary: 'Hands the game masters what that person has lately said to you.',
    read() {
      throw new Rejection('players-only', 'Only a player can make a report, from their own connection.');
    },
  };
}

/** The name in a typed report, or null if the text is something else. */
export function reportedIn(text: string, plugins: readonly PluginCard[]): string | null {
  const words = new Words(text);
  if (!namesOfReport(plugins).some((name) => words.accept(name))) return null;
  return readByManual(reportEntry(plugins), words, () => words.next('NAME'));
}
