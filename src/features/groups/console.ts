import { INTENTS } from '../../content/schema/bots.ts';
import { rejectionOf, type Words } from '../../protocol/typed/words.ts';
import type { Action, LineKind } from '../../sim/console-line.ts';
import { residentCalled } from '../../sim/console-line.ts';
import { interactionOf, managerPreview, managerStatus } from './reports.ts';

const PREPARATION_SECONDS = 3600;

export const GROUP_LINES: readonly LineKind[] = [
  {
    keywords: 'clientless interaction',
    usage: 'clientless interaction WHO [leave]',
    summary: "Shows a bot's party and dealings. With leave, it leaves when free to, or drops a pending invitation.",
    read(words: Words): Action {
      const who = words.next('WHO');
      const leave = !words.done && words.choice('ACTION', ['leave']);
      return (host) => {
        const { id } = residentCalled(host, who);
        const result = leave
          ? host.realm.demand({ type: 'dismiss', who: id })
          : interactionOf(host.realm.engine.world, id);
        if (!result) throw rejectionOf('not-a-bot');
        return result;
      };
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
      return ({ realm: { engine } }) =>
        action === 'preview' ? managerPreview(engine.world.coordinator) : managerStatus(engine.world.coordinator);
    },
  },
];
