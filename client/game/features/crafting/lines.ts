import type { GameEvent } from '../../../../src/protocol/events.ts';
import type { Line } from '../../messages/line.ts';
import { TEXT } from '../../text/text.ts';
import type { Names } from '../../world/realm.ts';
import { CRAFTING_TEXT } from './text.ts';

export function craftingLine(event: GameEvent, reader: string, { codex }: Names): Line | null {
  if (event.actor !== reader) return null;
  switch (event.type) {
    case 'NOTHING_CAUGHT':
      return { tone: 'loot', text: CRAFTING_TEXT.events.nothingCaught };
    case 'GATHERED':
    case 'CRAFTED':
    case 'FISHED': {
      const goods = TEXT.counted(codex.items.get(event.item)?.name ?? event.item, event.count);
      return { tone: 'loot', text: CRAFTING_TEXT.events[event.type](goods) };
    }
    default:
      return null;
  }
}
