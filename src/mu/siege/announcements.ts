import type { SiegeState } from '../../content/schema/siege.ts';
import type { GameEvent } from '../../protocol/events.ts';
import { NOTICE, sendNotice } from '../mapping/notices.ts';
import type { Translator, WorldContext } from '../session/world-context.ts';

const ON_ENTERING: Partial<Record<SiegeState, string>> = {
  RegisterGuild: 'Guilds may now register for the siege.',
  RegisterMark: 'Registered guilds may now hand in their marks.',
  Notify: 'The sides of the siege have been chosen.',
  Ready: "The castle's gates are closing for the siege.",
  Start: 'The battle for the castle has begun.',
};

function bannerFor(event: GameEvent): string | undefined {
  switch (event.type) {
    case 'SIEGE_STATE':
      return ON_ENTERING[event.state];
    case 'SIEGE_NOTICE':
      return event.state === 'Ready' ? `The battle for the castle begins in ${event.minutes} min.` : undefined;
    case 'STRUCTURE_DESTROYED':
      return `The castle's ${event.kind} ${event.number} has fallen.`;
    case 'SIEGE_PLAN':
      return `Your side's plan: ${event.plan}.`;
    case 'SIEGE_TRUCE':
      return `${event.side} has ${event.change} a truce ${event.change === 'offered' ? 'to' : 'with'} ${event.other}.`;
    case 'SIEGE_ENDED':
      return `The siege is ${event.calledOff ? 'called off' : 'over'}. ${event.guild ?? 'Nobody'} holds the castle.`;
    default:
      return undefined;
  }
}

/** News of the siege that has no packet of its own. */
export function siegeAnnouncements({ send }: WorldContext): Translator {
  return {
    handlers: [],
    show({ events }) {
      for (const banner of events.flatMap((event) => bannerFor(event) ?? [])) sendNotice(send, banner, NOTICE.banner);
    },
  };
}
