// An order book for each item, and the bots that gather, make, buy and sell by its prices.
import { withNewFields } from '../../kernel/slices.ts';
import { reply } from '../../protocol/messages.ts';
import { accepted } from '../../protocol/refusals.ts';
import { inWords } from '../../rules/goods-text.ts';
import type { Feature } from '../../sim/feature.ts';
import { useBuffs } from './bot/buffs.ts';
import { tellPrice } from './bot/dealing.ts';
import { workForWages } from './bot/labour.ts';
import { appealOfResource, isWorthMaking } from './bot/production.ts';
import { reconcileTraders } from './bot/reconcile.ts';
import { readBoard, SHOPPING_ACTIVITIES } from './bot/shopping.ts';
import { marketPilotSchema, marketRecordSchema, newTrader } from './bot/state.ts';
import { countToKeep, withheld } from './bot/stock.ts';
import { CHAOS } from './chaos.ts';
import { MARKET_COMMANDS, MARKET_REQUESTS } from './commands.ts';
import { MARKET_LINES } from './console.ts';
import { reconcileOrders, reinstateOrders } from './holdings.ts';
import { marketFaults } from './invariants.ts';
import { openMarket } from './opening.ts';
import { MARKET_EVENTS, MARKET_REFUSALS, marketCommandSchema, marketMessageSchema, type Order } from './protocol.ts';
import { Books } from './realm/books.ts';
import { ordersOf } from './realm/listings.ts';
import { dropOrders, expireOrders } from './realm/orders.ts';
import { closeHour } from './realm/prices.ts';
import { escrowOf } from './rules.ts';
import { marketMemberSchema, marketRealmSchema, newMarket } from './state.ts';
import { boardText } from './texts.ts';
import { MARKET_ENTRIES } from './typed.ts';

export { countWanted, directPrice, referToMarket } from './bot/dealing.ts';
export { showBook } from './console.ts';
export { listingFor, listingsIn } from './realm/listings.ts';

export const market: Feature = {
  name: 'market',
  version: 2,
  migrations: [
    {
      change: 'There is a market.',
      realm: withNewFields(newMarket()),
      member: withNewFields({ orders: [] }),
      bot: withNewFields({ trader: { ...newTrader().trader, visitedAt: null } }),
      botRecord: withNewFields({ prospects: {} }),
    },
  ],
  dependsOn: ['crafting', 'talk', 'siege', 'mail'],
  state: {
    realm: { schema: marketRealmSchema, initial: newMarket },
    member: { schema: marketMemberSchema, initial: () => ({ orders: [] }), journalled: ['orders'] },
    bot: { schema: marketPilotSchema, initial: newTrader },
    botRecord: { schema: marketRecordSchema, initial: () => ({ prospects: {} }) },
  },
  schemas: { commands: marketCommandSchema, messages: marketMessageSchema },
  typed: MARKET_ENTRIES,
  refusals: MARKET_REFUSALS,
  events: MARKET_EVENTS,
  commands: MARKET_COMMANDS,
  requests: MARKET_REQUESTS,
  on: {
    realmParts: (state) => ({ books: new Books(state) }),
    founded: openMarket,
    deleted: dropOrders,
    goodsHeld: ({ members }) => members.flatMap(({ orders }) => orders.map(escrowOf)),
    inspection: (_realm, member) => ({ orders: ordersOf(member) }),
    glancing: useBuffs,
    countToKeep,
    withheld,
    isWorthMaking,
    appealOfResource,
    replyTo: tellPrice,
    overrideBlock: workForWages,
    clockSet: expireOrders,
  },
  jobs: [
    { owner: 'realm', run: closeHour },
    { owner: 'realm', every: 30, offset: 7, run: expireOrders },
  ],
  messages: {
    character: {
      'market-board'(zone, character, { board, ticket }) {
        zone.notices.push({ type: 'board', to: character.id, board });
        if (ticket !== null)
          reply(
            zone.outbox,
            ticket,
            accepted({ ...board, ...inWords((language) => boardText(zone.content, language, board)) }),
          );
      },
    },
    planner: {
      prospects(_planner, bot, { prospects }) {
        bot.prospects = prospects;
      },
    },
  },
  views: { realm: (_world, viewer) => ({ orders: ordersOf(viewer) }) },
  activities: SHOPPING_ACTIVITIES,
  notices: { board: (bot, { board }) => readBoard(bot, board) },
  consoleLines: MARKET_LINES,
  holdings: { reinstate: reinstateOrders },
  reconcile(reconciliation) {
    reconcileOrders(reconciliation);
    reconcileTraders(reconciliation);
  },
  invariants: marketFaults,
  chaos: CHAOS,
};

declare module '../../sim/extensions.ts' {
  interface InspectionFields {
    orders: Order[];
  }
}
