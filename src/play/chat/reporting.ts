import type { Language } from '../../content/schema/common.ts';
import { nameKey } from '../../kernel/names.ts';
import { Rejection, rejectionOf } from '../../protocol/typed/words.ts';
import type { PlayHost } from '../host.ts';
import type { ActivePlayer } from '../sessions/active-player.ts';

/** How a client shows a name, if it cuts long ones. */
export type NameDisplay = (name: string) => string;

const RECEIPTS: Record<Language, (name: string) => string> = {
  en: (name) => `You have reported ${name}. A game master will see what ${name} said to you.`,
  de: (name) => `Du hast ${name} gemeldet. Die Spielleitung sieht, was ${name} zu dir gesagt hat.`,
};

function whyNothingFrom({ realm }: PlayHost, name: string): Rejection {
  const resident = realm.engine.find(name);
  if (!resident) return rejectionOf('unknown-character');
  if (resident.bot) return new Rejection('not-a-person', 'That is a bot. Only people can be reported.');
  return new Rejection('nothing-to-report', 'That person has said nothing to you lately that you have not reported.');
}

/** Hands the operator what that person said to the typist. Gives the receipt, or rejects with a `Rejection`. */
export async function fileReport(
  host: PlayHost,
  activePlayer: ActivePlayer,
  name: string,
  shown: NameDisplay,
): Promise<string> {
  const { history, account, language } = activePlayer;
  const reporter = host.realm.engine.find(activePlayer.character);
  if (!reporter) throw rejectionOf('busy');
  const wanted = nameKey(name);
  const heard = history.unreported((full) => [full, shown(full)].some((form) => nameKey(form) === wanted));
  const reported = heard[0]?.speaker;
  if (!reported) throw whyNothingFrom(host, name);
  if (!history.reports.take(performance.now())) {
    throw new Rejection('reporting-too-fast', 'You have just made several reports. Wait a minute.');
  }
  // Before anything is awaited, so that a double click makes one report.
  for (const line of heard) line.reported = true;
  try {
    const lines = heard.map(({ line }) => line);
    const report = await host.reports.add({ reporter: { name: reporter.name, account }, reported, lines });
    host.log.warn({ report, reporter: reporter.name, reported: reported.name }, 'A player has reported another.');
    return RECEIPTS[language](reported.name);
  } catch (error) {
    for (const line of heard) line.reported = false;
    if (error instanceof Rejection) throw error;
    host.log.error({ err: error }, 'A report could not be stored.');
    throw new Rejection('report-not-stored', 'The report could not be stored. Try again later.');
  }
}
