import { ContentError } from '../content/pack/problems.ts';
import { type CatalogEntry, INTENTS } from '../content/schema/bots.ts';
import { LONGEST_DURATION_SECONDS, Rejection, rejectionOf, type Words } from '../protocol/typed/words.ts';
import type { ConsoleHost, EngineReader } from './host.ts';
import { type Action, type LineKind, residentCalled } from './line.ts';
import { MANUAL_INTENT_SECONDS } from './spawn.ts';

const PREPARATION_SECONDS = 3600;

function report(
  keywords: string,
  summary: string,
  look: (engine: EngineReader, id: number) => object | null,
): LineKind {
  return {
    keywords,
    usage: `${keywords} WHO`,
    summary,
    read(words: Words): Action {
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

export const CLIENTLESS: readonly LineKind[] = [
  report('clientless why', 'Shows what a bot is doing and why, and its last switches.', (engine, id) => engine.why(id)),
  {
    keywords: 'clientless interaction',
    usage: 'clientless interaction WHO [leave]',
    summary: "Shows a bot's party and dealings. With leave, it leaves when free to, or drops a pending invitation.",
    read(words: Words): Action {
      const who = words.next('WHO');
      const leave = !words.done && words.choice('ACTION', ['leave']);
      return (host) => {
        const { id } = residentCalled(host, who);
        const result = leave ? host.realm.demand({ type: 'dismiss', who: id }) : host.realm.engine.interaction(id);
        if (!result) throw rejectionOf('not-a-bot');
        return result;
      };
    },
  },
  report('clientless adventure plan', "Shows a bot's stored day.", (engine, id) => engine.dayPlan(id)),
  {
    keywords: 'clientless adventure intent',
    usage: 'clientless adventure intent WHO INTENT PLACE [SECONDS]',
    summary: "Overrides a bot's plan, for an hour unless told otherwise.",
    read(words: Words): Action {
      const who = words.next('WHO');
      const intent = words.choice('INTENT', INTENTS);
      const place = words.id('PLACE');
      const seconds = words.done ? MANUAL_INTENT_SECONDS : words.integer('SECONDS', 1, LONGEST_DURATION_SECONDS);
      return (host) => host.realm.demand({ type: 'intent', who: residentCalled(host, who).id, intent, place, seconds });
    },
  },
  {
    keywords: 'clientless adventure prepare',
    usage: 'clientless adventure prepare WHO NEXT-INTENT CAPITAL [SECONDS]',
    summary: 'Has a bot prepare in a capital, for 30 to 3600 seconds, and then spend an hour on that intent.',
    read(words: Words): Action {
      const who = words.next('WHO');
      const intent = words.choice('NEXT-INTENT', INTENTS);
      const place = words.id('CAPITAL');
      const seconds = words.done ? PREPARATION_SECONDS : words.integer('SECONDS', 30, 3600);
      return (host) =>
        host.realm.demand({ type: 'prepare', who: residentCalled(host, who).id, intent, place, seconds });
    },
  },
  {
    keywords: 'clientless groupmanager',
    usage: 'clientless groupmanager preview|run|status',
    summary: 'Shows what the group manager would do, has it do that now, or shows the groups that are preparing.',
    read(words: Words): Action {
      const action = words.choice('ACTION', ['preview', 'run', 'status'] as const);
      if (action === 'run') return ({ realm }) => realm.demand({ type: 'manage' });
      return ({ realm: { engine } }) => (action === 'preview' ? engine.managerPreview() : engine.managerStatus());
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
