import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Item } from '../../../../src/content/schema/items.ts';
import { HIGHEST_PRICE, type Listing, SIDES, type Side } from '../../../../src/features/market/protocol.ts';
import { feeOn, suggestedPrice } from '../../../../src/features/market/rules.ts';
import { countIn } from '../../../../src/rules/bag.ts';
import { sellingPrice } from '../../../../src/rules/prices.ts';
import { MOST_AT_ONCE } from '../../actions/command-sender.ts';
import { lastAnswer } from '../../feature.ts';
import type { Game } from '../../game.ts';
import { AmountField, AmountProblem, amountIn } from '../../widgets/items/amount-field.tsx';
import { standsAtMarket } from '../../widgets/market-square.tsx';
import { MARKET_TEXT } from './text.ts';

interface Props {
  game: Game;
  item: Item;
  listing: Listing | undefined;
  firstSide: Side;
}

function Proceeds({
  game: { features, world },
  item,
  count,
  price,
}: {
  game: Game;
  item: Item;
  count: number;
  price: number;
}): JSX.Element {
  const total = count * price;
  const tax = (lastAnswer(features, ({ rules }) => rules?.tax?.(world, 'shop'))?.addTo(total) ?? total) - total;
  const [net, fromVendor] = [Math.max(0, total - feeOn(total) - tax), count * sellingPrice(item)];
  return (
    <small>
      {MARKET_TEXT.gets(net, total - net)}{' '}
      {fromVendor > net && <span class="bad">{MARKET_TEXT.vendorPaysMore(fromVendor)}</span>}
    </small>
  );
}

/** The fields keep their first values while the market moves, so that what is sent is what was shown. */
export function OrderForm({ game, item, listing, firstSide }: Props): JSX.Element {
  const { world, commands } = game;
  const { bag, zen } = world.self.value;
  const carried = Math.min(countIn(bag, item.id), MOST_AT_ONCE);
  const fieldsFor = (side: Side): { side: Side; count: string; price: string } => ({
    side,
    count: String(side === 'sell' ? Math.max(1, carried) : 1),
    price: String(suggestedPrice(item, side, listing)),
  });
  const [fields, setFields] = useState(fieldsFor(firstSide));
  const { side } = fields;
  const [count, price] = [amountIn(fields.count) ?? 0, amountIn(fields.price) ?? 0];
  const [most, suggested] = [side === 'sell' ? carried : MOST_AT_ONCE, suggestedPrice(item, side, listing)];
  const isValid = count > 0 && count <= most && price > 0 && price <= HIGHEST_PRICE;
  const isAffordable = side === 'sell' || count * price <= zen;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (isValid) void commands.send({ type: `market-${side}`, item: item.id, count, price });
  };
  return (
    <form class="order-form" onSubmit={submit}>
      <p class="options">
        {SIDES.toReversed().map((each) => (
          <button key={each} type="button" aria-pressed={each === side} onClick={() => setFields(fieldsFor(each))}>
            {MARKET_TEXT.sides[each]}
          </button>
        ))}
      </p>
      <p class="ask">
        <AmountField
          label={MARKET_TEXT.count}
          typed={fields.count}
          onInput={(typed) => setFields({ ...fields, count: typed })}
        />
        <span class="dim">×</span>
        <AmountField
          label={MARKET_TEXT.price}
          typed={fields.price}
          onInput={(typed) => setFields({ ...fields, price: typed })}
        />
        <span class="dim">Zen</span>
      </p>
      <p class="spread">
        <small>{MARKET_TEXT.carried(countIn(bag, item.id))}</small>
        <button type="button" class="link" onClick={() => setFields({ ...fields, price: String(suggested) })}>
          {MARKET_TEXT.suggested(suggested)}
        </button>
      </p>
      {most > 0 && <AmountProblem typed={fields.count} most={most} />}
      <AmountProblem typed={fields.price} most={HIGHEST_PRICE} />
      {isValid && side === 'sell' && <Proceeds game={game} item={item} count={count} price={price} />}
      {isValid && side === 'buy' && <small class={isAffordable ? '' : 'bad'}>{MARKET_TEXT.pays(count * price)}</small>}
      <button type="submit" class="primary" disabled={!isValid || !isAffordable || !standsAtMarket(world)}>
        {MARKET_TEXT.place[side]}
      </button>
    </form>
  );
}
