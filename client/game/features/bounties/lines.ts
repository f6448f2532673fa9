import type { GameEvent } from '../../../../src/protocol/events.ts';
import { goodsList } from '../../messages/goods-list.ts';
import type { Line } from '../../messages/line.ts';
import { TEXT } from '../../text/text.ts';
import type { Names } from '../../world/realm.ts';
import { taskOf } from './names.ts';
import { BOUNTY_TEXT } from './text.ts';

export function bountyLine(event: GameEvent, _reader: string, names: Names): Line | null {
  switch (event.type) {
    case 'BOUNTY_TAKEN':
    case 'BOUNTY_DROPPED':
    case 'BOUNTY_MET':
      return {
        tone: 'progress',
        text: BOUNTY_TEXT[event.type](taskOf(names, event)),
        banner: event.type === 'BOUNTY_MET',
      };
    case 'BOUNTY_PAID': {
      const rewards = goodsList(names.codex, {
        zen: event.zen,
        items: event.item ? [{ item: event.item, count: 1 }] : [],
      });
      if (event.experience > 0) rewards.push(TEXT.events.experience(event.experience));
      return { tone: 'loot', text: BOUNTY_TEXT.BOUNTY_PAID(rewards.join(', ') || BOUNTY_TEXT.nothing) };
    }
    default:
      return null;
  }
}
