import { entryOf } from '../../content/content.ts';
import type { GameEvent } from '../../protocol/events.ts';
import type { Translator, WorldContext } from '../session/world-context.ts';

function receiptFor({ content }: WorldContext, event: GameEvent): string {
  const goods = (item: string, count: number): string => `${count} x ${entryOf(content.items, item).name}`;
  switch (event.type) {
    case 'BOUGHT':
      return `You buy ${goods(event.item, event.count)} for ${event.zen + event.tax} Zen.`;
    case 'REPAIRED':
      return `Your gear is repaired for ${event.zen + event.tax} Zen.`;
    case 'TAX_PAID':
      return event.tax === 'hunt' ? `You pay a fee of ${event.zen} Zen.` : '';
    case 'DISCARDED':
      return `You destroy ${goods(event.item, event.count)}.`;
    case 'LOOT_SENT':
      return 'The loot that you left behind is sent to you. What does not fit waits for room.';
    case 'SOLD':
      return `You sell ${goods(event.item, event.count)} for ${event.zen} Zen.`;
    case 'STRUCTURE_BOUGHT':
    case 'STRUCTURE_REPAIRED':
      return `You pay ${event.zen} Zen.`;
    case 'STRUCTURE_UPGRADED':
      return `You pay ${event.zen} Zen and ${event.jewels} jewels.`;
    default:
      return '';
  }
}

/** A client shows MU's own names and prices, and takes a purchase that gets no slot of its own for a failed one. */
export function receipts(world: WorldContext): Translator {
  return {
    handlers: [],
    show({ events }) {
      for (const event of events) if (event.actor === world.self.name) world.notice(receiptFor(world, event));
    },
  };
}
