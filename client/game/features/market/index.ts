import './styles.css';
import { isFarFrom } from '../../../../src/features/market/rules.ts';
import { MARKET_ENTRIES } from '../../../../src/features/market/typed.ts';
import type { GameEvent } from '../../../../src/protocol/events.ts';
import type { ClientFeature } from '../../feature.ts';
import type { Line } from '../../messages/line.ts';
import { direct } from '../../sound/frame-sounds.ts';
import { SOUNDS } from '../../sound/sounds.ts';
import { TEXT } from '../../text/text.ts';
import type { Names } from '../../world/realm.ts';
import { MARKET_HINT } from './hints.ts';
import { listingsOf, refreshListings } from './listings.ts';
import { MarketWindow } from './market-window.tsx';
import { MARKET_TEXT, REFUSALS_DE } from './text.ts';

function marketLine(event: GameEvent, reader: string, { codex }: Names): Line | null {
  const { events } = MARKET_TEXT;
  const nameOf = (item: string): string => codex.items.get(item)?.name ?? item;
  if (event.type === 'ORDER_ENDED') return { tone: 'loot', text: events[event.reason](nameOf(event.item)) };
  if (event.type !== 'ORDER_PLACED' && event.type !== 'MARKET_TRADE') return null;
  const goods = TEXT.counted(nameOf(event.item), event.count);
  if (event.type === 'ORDER_PLACED') return { tone: 'loot', text: events[event.side](goods, event.price) };
  const text =
    event.seller === reader
      ? events.sold(goods, event.price, event.buyer)
      : events.bought(goods, event.price, event.seller);
  return { tone: 'loot', text };
}

export const market: ClientFeature = {
  name: 'market',
  typed: MARKET_ENTRIES,
  germanRefusals: REFUSALS_DE,
  windows: [
    {
      id: 'market',
      order: 16,
      key: 'V',
      icon: 'scales',
      title: () => MARKET_TEXT.title,
      wide: true,
      View: MarketWindow,
    },
  ],
  lineOf: marketLine,
  soundOf: ({ type }) => (type === 'MARKET_TRADE' ? direct(SOUNDS.coins) : null),
  confirm(world, command) {
    if (command.type !== 'market-sell' && command.type !== 'market-buy') return null;
    const going = listingsOf(world).get(command.item)?.going;
    if (!going || !isFarFrom(going, command.price)) return null;
    const action = MARKET_TEXT.place[command.type === 'market-sell' ? 'sell' : 'buy'];
    return { text: MARKET_TEXT.far(command.price, going), action };
  },
  onFrame: refreshListings,
  hints: { steps: [MARKET_HINT] },
};
