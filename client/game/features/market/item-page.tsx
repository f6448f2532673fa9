import type { JSX } from 'preact';
import type { Item } from '../../../../src/content/schema/items.ts';
import type { Level, Side } from '../../../../src/features/market/protocol.ts';
import type { Game } from '../../game.ts';
import { useAnswer } from '../../session/use-answer.ts';
import { ItemSlot } from '../../widgets/items/item-slot.tsx';
import { marketAnswerIn } from './listings.ts';
import { OrderForm } from './order-form.tsx';
import { PriceChart } from './price-chart.tsx';
import { MARKET_TEXT } from './text.ts';

function Depth({ title, levels, most }: { title: string; levels: readonly Level[]; most: number }): JSX.Element {
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      {levels.length === 0 && <p class="dim">{MARKET_TEXT.none}</p>}
      {levels.map(({ count, price }) => (
        <p key={price} style={{ '--share': `${(100 * count) / most}%` }}>
          {MARKET_TEXT.level(count, price)}
        </p>
      ))}
    </section>
  );
}

export function ItemPage({
  game,
  item,
  side,
  onBack,
}: {
  game: Game;
  item: Item;
  side: Side;
  onBack: () => void;
}): JSX.Element {
  const { world, ask } = game;
  const answer = marketAnswerIn(
    useAnswer(ask, { type: 'market', item: item.id }, 0, JSON.stringify([world.board('orders'), world.self.value.zen])),
  );
  const [listing] = answer?.listings ?? [];
  const { asks = [], bids = [], going = null } = listing ?? {};
  const most = Math.max(...[...asks, ...bids].map(({ count }) => count));
  return (
    <>
      <div class="spread">
        <ItemSlot world={world} item={item} />
        <p class="heading">
          <b class={item.quality}>{item.name}</b>
          {answer && <small>{going ? MARKET_TEXT.going(going) : MARKET_TEXT.neverTraded}</small>}
        </p>
        <button type="button" onClick={onBack}>
          {MARKET_TEXT.back}
        </button>
      </div>
      {answer && (
        <div class="item-page">
          <OrderForm game={game} item={item} listing={listing} firstSide={side} />
          <div class="depth">
            <Depth title={MARKET_TEXT.asks} levels={asks} most={most} />
            <Depth title={MARKET_TEXT.bids} levels={bids} most={most} />
          </div>
          {answer.history.length > 0 && <PriceChart history={answer.history} />}
        </div>
      )}
    </>
  );
}
