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
export const REPORT_ENTRY: Entry = {
  usage: '/report NAME',
  summary: {
    en: 'Hands the game masters what that person has lately said to you.',
    de: 'Übergibt der Spielleitung, was diese Person zuletzt zu dir gesagt hat.',
  },
  read() {
    throw new Rejection('players-only', 'Only a player can make a report, from their own connection.');
  },
};

/** The name in a typed report, or null if the text is something else. */
export function reportedIn(text: string, plugins: readonly PluginCard[]): string | null {
  const words = new Words(text);
  if (!namesOfReport(plugins).some((name) => words.accept(name))) return null;
  return readByManual({ usage: REPORT_ENTRY.usage, summary: REPORT_ENTRY.summary.en }, words, () => words.next('NAME'));
}
