// A MU client has no windows for the market and the mail, so it is told of them in notices.
import type { Content } from '../../content/content.ts';
import type { Language } from '../../content/schema/common.ts';
import type { GameEvent } from '../../protocol/events.ts';
import { inThousands } from '../../protocol/typed/amounts.ts';
import { itemAlone } from '../../rules/goods.ts';
import { goodsText } from '../../rules/goods-text.ts';

export const MAIL_WAITS = {
  en: 'You have mail. Type /mail take at a market square.',
  de: 'Du hast Post. Tippe /mail take auf einem Marktplatz.',
};

const WORDS = {
  en: {
    sold: 'Sold',
    bought: 'Bought',
    order: 'Order',
    each: 'Zen each',
    cancelled: 'is cancelled.',
    expired: 'has expired.',
    sent: 'Your letter is on its way to',
    deposited: 'Into your vault',
  },
  de: {
    sold: 'Verkauft',
    bought: 'Gekauft',
    order: 'Auftrag',
    each: 'Zen je Stück',
    cancelled: 'ist zurückgezogen.',
    expired: 'ist abgelaufen.',
    sent: 'Dein Brief ist unterwegs an',
    deposited: 'In deinen Tresor',
  },
};

export function marketNotice(content: Content, event: GameEvent, language: Language, reader: string): string | null {
  const words = WORDS[language];
  const terms = ({ item, count, price }: { item: string; count: number; price: number }): string =>
    `${goodsText(content, language, itemAlone(item, count))}, ${inThousands(price, language)} ${words.each}`;
  switch (event.type) {
    case 'MARKET_TRADE':
      return `${event.seller === reader ? words.sold : words.bought}: ${terms(event)}`;
    case 'ORDER_PLACED':
      return `${words.order} ${event.order}: ${terms(event)}`;
    case 'ORDER_ENDED':
      return `${words.order} ${event.order} ${words[event.reason]}`;
    case 'MAIL_SENT':
      return `${words.sent} ${event.target}.`;
    case 'MAIL_ARRIVED':
      return MAIL_WAITS[language];
    case 'MAIL_READ':
      return `${event.sender}: ${event.text}`;
    case 'VAULT_DEPOSIT':
      return `${words.deposited}: ${goodsText(content, language, event)}`;
    default:
      return null;
  }
}
