import { intentsWith } from '../content/content.ts';
import { ContentError } from '../content/pack/problems.ts';
import type { CatalogEntry } from '../content/schema/bots.ts';
import { LONGEST_DURATION_SECONDS, Rejection, rejectionOf, type Words } from '../protocol/typed/words.ts';
import { residentCalled } from '../sim/console-line.ts';
import type { ConsoleHost, EngineReader } from './host.ts';
import type { ConsoleAction, ConsoleLine } from './line.ts';
import { MANUAL_INTENT_SECONDS } from './spawn.ts';

function report(
  keywords: string,
  summary: string,
  look: (engine: EngineReader, id: number) => object | null,
): ConsoleLine {
  return {
    keywords,
    usage: `${keywords} WHO`,
    summary,
    read(words: Words): ConsoleAction {
      const who = words.next('WHO');
      return (host) => {
        const { id, bot } = residentCalled(host, who);
        if (!bot) throw rejectionOf('not-a-bot');
        const result = look(host.realm.engine, id);
        // A bot that has been offline all day has no plan for it.
        if (!result) throw rejectionOf('offline');
        return result;
      };
    },
  };
}

function readCatalog(host: ConsoleHost): CatalogEntry[] {
  try {
    return host.readCatalog();
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    throw new Rejection('bad-catalog', `${error.message}\nThe old catalog stays.`);
  }
}

export const CLIENTLESS: readonly ConsoleLine[] = [
  report('clientless why', 'Shows what a bot is doing and why, and its last switches.', (engine, id) => engine.why(id)),
  report('clientless adventure plan', "Shows a bot's stored day.", (engine, id) => engine.dayPlan(id)),
  {
    keywords: 'clientless adventure intent',
    usage: 'clientless adventure intent WHO INTENT PLACE [SECONDS]',
    summary: "Overrides a bot's plan, for an hour unless told otherwise.",
    read(words, plugins): ConsoleAction {
      const who = words.next('WHO');
      const intent = words.choice('INTENT', intentsWith(plugins));
      const place = words.id('PLACE');
      const seconds = words.done ? MANUAL_INTENT_SECONDS : words.integer('SECONDS', 1, LONGEST_DURATION_SECONDS);
      return (host) => host.realm.demand({ type: 'intent', who: residentCalled(host, who).id, intent, place, seconds });
    },
  },
  {
    keywords: 'clientless adventure reload',
    usage: 'clientless adventure reload',
    summary: 'Reads the catalog again. A bad one is refused and the old one stays.',
    read: () => async (host) => {
      const entries = readCatalog(host);
      await host.realm.demand({ type: 'catalog', entries });
      return { entries: entries.length };
    },
  },
];
