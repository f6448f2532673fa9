import type { GameEvent } from '../../../src/protocol/events.ts';
import type { Goods } from '../../../src/protocol/goods.ts';
import { ERRAND_TEXT } from '../errand-text.ts';
import { PEOPLE_TEXT } from '../people-text.ts';
import { TEXT } from '../text/text.ts';
import { taskOf } from '../features/bounties/names.ts';
import type { Line } from '../messages/line.ts';
import type { Realm } from './realm.ts';

const { bounties } = ERRAND_TEXT;
const { barter } = PEOPLE_TEXT;

/** How news of bounties and trades reads; null for any other event. */
export function dealingNews(names: Pick<Realm, 'codex' | 'maps'>, event: GameEvent, reader: string): Line | null {
  const own = event.actor === reader;
  const listed = ({ zen, items }: Goods, ...more: string[]): string => {
    const things = items.map(({ item, count }) => TEXT.counted(names.codex.items.get(item)?.name ?? item, count));
    return [...(zen > 0 ? [TEXT.zen(zen)] : []), ...things, ...more].join(', ') || barter.nothing;
  };
  switch (event.type) {
    case 'BOUNTY_TAKEN':
    case 'BOUNTY_DROPPED':
    case 'BOUNTY_MET':
      return {
        tone: 'progress',
        text: bounties[event.type](taskOf(names, event)),
        banner: event.type === 'BOUNTY_MET',
      };
    case 'BOUNTY_PAID': {
      const goods = { zen: event.zen, items: event.item ? [{ item: event.item, count: 1 }] : [] };
      const experience = event.experience > 0 ? [TEXT.events.experience(event.experience)] : [];
      return { tone: 'loot', text: bounties.BOUNTY_PAID(listed(goods, ...experience)) };
    }
    case 'BARTER_ASKED':
      return { tone: 'loot', text: own ? barter.asking(event.target) : barter.asks(event.actor) };
    case 'BARTER_CANCELLED':
      return { tone: 'loot', text: barter.cancelled(own ? event.target : event.actor) };
    case 'BARTER_DONE': {
      const [gave, got] = [listed(event.gave), listed(event.got)];
      return { tone: 'loot', text: own ? barter.done(event.target, gave, got) : barter.done(event.actor, got, gave) };
    }
    default:
      return null;
  }
}
