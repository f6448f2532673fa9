import type { GameEvent } from '../../../../src/protocol/events.ts';
import { goodsList } from '../../messages/goods-list.ts';
import type { Line } from '../../messages/line.ts';
import type { Names } from '../../world/realm.ts';
import { LOOT_TEXT } from './text.ts';

export function lootLine(event: GameEvent, reader: string, { codex }: Names): Line | null {
  const named = (item: string): string => codex.items.get(item)?.name ?? item;
  switch (event.type) {
    case 'LOOT_OFFERED':
      return { tone: 'loot', text: LOOT_TEXT.offered(named(event.item)) };
    case 'LOOT_PASSED':
      return { tone: 'loot', text: LOOT_TEXT.passed(named(event.item)) };
    case 'LOOT_WON': {
      const [item, how] = [named(event.item), `${LOOT_TEXT.choices[event.roll]}, ${event.dice}`];
      if (event.actor === reader) return { tone: 'loot', text: LOOT_TEXT.youWin(item, how), banner: true };
      return { tone: 'loot', text: LOOT_TEXT.wins(event.actor, item, how) };
    }
    case 'LOOT_GRANTED': {
      const { item, zen } = event;
      const goods = goodsList(codex, { zen, items: item ? [{ item, count: 1 }] : [] });
      return { tone: 'loot', text: LOOT_TEXT.granted(goods.join(', ')), banner: item !== null };
    }
    default:
      return null;
  }
}
