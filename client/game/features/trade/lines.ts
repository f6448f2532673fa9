import type { GameEvent } from '../../../../src/protocol/events.ts';
import type { Goods } from '../../../../src/protocol/goods.ts';
import { goodsList } from '../../messages/goods-list.ts';
import type { Line } from '../../messages/line.ts';
import type { Names } from '../../world/realm.ts';
import { TRADE_TEXT } from './text.ts';

export function tradeLine(event: GameEvent, reader: string, { codex }: Names): Line | null {
  const own = event.actor === reader;
  switch (event.type) {
    case 'BARTER_ASKED':
      return { tone: 'loot', text: own ? TRADE_TEXT.asking(event.target) : TRADE_TEXT.asks(event.actor) };
    case 'BARTER_CANCELLED':
      return { tone: 'loot', text: TRADE_TEXT.cancelled(own ? event.target : event.actor) };
    case 'BARTER_DONE': {
      const listed = (goods: Goods): string => goodsList(codex, goods).join(', ') || TRADE_TEXT.nothing;
      const [gave, got] = [listed(event.gave), listed(event.got)];
      return {
        tone: 'loot',
        text: own ? TRADE_TEXT.done(event.target, gave, got) : TRADE_TEXT.done(event.actor, got, gave),
      };
    }
    default:
      return null;
  }
}
