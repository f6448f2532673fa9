// MU's trade window, over the realm's barter.

import { isDeepStrictEqual } from 'node:util';
import type { BarterView } from '../../features/trade/protocol.ts';
import type { Goods, Stack } from '../../protocol/goods.ts';
import { zenAlone } from '../../rules/goods.ts';
import { on } from '../server/connection.ts';
import type { Translator, WorldContext } from '../session/world-context.ts';
import { C2S, S2C } from '../wire/packets.ts';
import { moneyOf } from '../world/vitals.ts';
import { describeGoods, GridSlots, STORAGE } from './container.ts';
import { listBag } from './inventory.ts';
import { LONGEST_LAG } from './item-slots.ts';

const TRADE_ROWS = 4;
const PARTNER = { checked: 1, bothReset: 2 };
const RESULT = { cancelled: 0, done: 1, requestCancelled: 3 };

/** With one entry for each kind, in a fixed order. */
function merged(zen: number, stacks: readonly Stack[]): Goods {
  const counts = new Map<string, number>();
  for (const { item, count } of stacks) counts.set(item, (counts.get(item) ?? 0) + count);
  const items = [...counts].filter(([, count]) => count > 0).map(([item, count]) => ({ item, count }));
  return { zen, items: items.sort((a, b) => (a.item < b.item ? -1 : 1)) };
}

function isSame(one: Goods, other: Goods): boolean {
  return isDeepStrictEqual(merged(one.zen, one.items), merged(other.zen, other.items));
}

export function trade(world: WorldContext): Translator {
  const { itemSlots, send } = world;
  const newGrid = (): GridSlots => new GridSlots(TRADE_ROWS, (stack) => itemSlots.sizeOf(stack));
  /** The trade as the client knows it, and the offers as its window shows them. */
  let shown: BarterView | null = null;
  let own = zenAlone(0);
  let theirs = newGrid();
  let theirsChangedAt = 0;

  async function offer(zen: number, change: readonly Stack[]): Promise<boolean> {
    const goods = merged(zen, [...own.items, ...change]);
    const { ok } = await world.attempt({ type: 'barter-offer', ...goods });
    // The trade may have ended meanwhile.
    if (!ok || shown?.stage !== 'open') return false;
    own = goods;
    itemSlots.setAside = goods.items;
    return true;
  }

  function open({ name, partner }: BarterView): void {
    const other = world.view.entities.find(({ id }) => id === partner);
    [own, theirs] = [zenAlone(0), newGrid()];
    world.container = {
      storage: STORAGE.trade,
      slots: newGrid(),
      putIn: (stack) => offer(own.zen, [stack]),
      takeOut: ({ item, count }) => offer(own.zen, [{ item, count: -count }]),
    };
    send(S2C.TradeRequestAnswer, {
      accepted: true,
      name,
      tradePartnerLevel: other?.kind === 'character' ? other.level : 0,
    });
  }

  /** A client only empties the window, and so must be told its bag and purse again. */
  function close(isDone: boolean): void {
    world.container = null;
    itemSlots.setAside = [];
    itemSlots.update(world.view.self, world.engine.tick);
    send(S2C.TradeFinished, { result: isDone ? RESULT.done : RESULT.cancelled });
    listBag(world);
    send(S2C.InventoryMoneyUpdate, { money: moneyOf(world) });
  }

  function showTheirOffer({ name, theirOffer }: BarterView): void {
    for (const slot of theirs.stacks.keys()) send(S2C.TradeItemRemoved, { slot });
    theirs = newGrid();
    for (const stack of theirOffer.items) {
      const toSlot = theirs.stow(stack);
      if (toSlot !== undefined) send(S2C.TradeItemAdded, { toSlot, itemData: itemSlots.dataOf(stack) });
    }
    send(S2C.TradeMoneyUpdate, { moneyAmount: theirOffer.zen });
    world.notice(`${name} offers: ${describeGoods(world, theirOffer) || 'nothing'}`);
    theirsChangedAt = world.engine.tick;
  }

  function showChanges(was: BarterView | null, now: BarterView): void {
    if (!isSame(was?.theirOffer ?? zenAlone(0), now.theirOffer)) showTheirOffer(now);
    const isNewRound = now.round !== (was?.round ?? 0);
    if (isNewRound) send(S2C.TradeButtonStateChanged, { state: PARTNER.bothReset });
    if (now.theyAgreed && (isNewRound || !was?.theyAgreed))
      send(S2C.TradeButtonStateChanged, { state: PARTNER.checked });
  }

  async function agree({ round, offer: real }: BarterView): Promise<boolean> {
    // The click may have been meant for the offer before.
    if (world.engine.tick - theirsChangedAt < LONGEST_LAG) return false;
    if (isSame(real, own)) return (await world.attempt({ type: 'barter-agree', round })).ok;
    world.notice('You have typed another offer than the window shows. Type /barter agree, or cancel.');
    return false;
  }

  return {
    handlers: [
      on(C2S.TradeRequest, async ({ playerId }) => {
        const target = world.entity(playerId)?.id;
        if (target !== undefined) await world.attempt({ type: 'barter', target });
      }),
      on(C2S.TradeRequestResponse, async ({ tradeAccepted }) => {
        if (shown?.stage === 'asked')
          await world.attempt(tradeAccepted ? { type: 'barter', target: shown.partner } : { type: 'barter-cancel' });
      }),
      on(C2S.SetTradeMoney, async ({ amount }) => {
        // After a refusal a client shows no Zen as offered, so none may be.
        const success = await offer(amount, []);
        if (!success && own.zen > 0) await offer(0, []);
        send(S2C.TradeMoneySetResponse, { success });
      }),
      on(C2S.TradeButtonStateChange, async ({ isChecked }) => {
        if (shown?.stage !== 'open') return;
        // Making the same offer again takes an agreement back.
        if (!isChecked && shown.agreed) await world.attempt({ type: 'barter-offer', ...shown.offer });
        else if (isChecked && !(await agree(shown))) send(S2C.TradeButtonStateChanged, { state: PARTNER.bothReset });
      }),
      on(C2S.TradeCancel, async () => void (await world.attemptQuietly({ type: 'barter-cancel' }))),
    ],
    show({ view, events }) {
      const now = view.self.barter;
      const hasEnded = events.some(({ type }) => type === 'BARTER_DONE' || type === 'BARTER_CANCELLED');
      if (shown && (!now || hasEnded)) {
        if (shown.stage === 'open') close(events.some(({ type }) => type === 'BARTER_DONE'));
        else if (shown.stage === 'asked') send(S2C.TradeFinished, { result: RESULT.requestCancelled });
        else send(S2C.TradeRequestAnswer, { accepted: false, name: shown.name });
        shown = null;
      }
      const was = shown?.stage === 'open' ? shown : null;
      if (now?.stage === 'asked' && !shown) send(S2C.TradeRequest, { name: now.name });
      if (now?.stage === 'open' && !was) open(now);
      if (now?.stage === 'open') showChanges(was, now);
      shown = now;
    },
  };
}
