import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { entryOf } from '../../../../src/content/content.ts';
import type { BarterView } from '../../../../src/features/trade/protocol.ts';
import type { Goods, Stack } from '../../../../src/protocol/goods.ts';
import { isNothing } from '../../../../src/rules/goods.ts';
import { type CommandSender, MOST_AT_ONCE } from '../../actions/command-sender.ts';
import { useSteady } from '../../input/steady.ts';
import { number } from '../../text/formats.ts';
import { Icon } from '../../widgets/icon.tsx';
import { AmountField, AmountProblem, amountIn } from '../../widgets/items/amount-field.tsx';
import { ItemSlot } from '../../widgets/items/item-slot.tsx';
import { Zen } from '../../widgets/items/zen.tsx';
import { Window } from '../../widgets/window.tsx';
import type { World } from '../../world/world.ts';
import { TRADE_TEXT } from './text.ts';

const LABELS = TRADE_TEXT;
/** What one `barter-offer` may carry. */
const MOST_STACKS = 8;

interface Props {
  world: World;
  commands: CommandSender;
}

const countIn = (stacks: Stack[], item: string): number => stacks.find((each) => each.item === item)?.count ?? 0;

function Agreement({ agreed }: { agreed: boolean }): JSX.Element {
  return <small class={agreed ? 'good' : ''}>{agreed ? LABELS.agreed : LABELS.undecided}</small>;
}

function Table({ world, commands, barter }: Props & { barter: BarterView }): JSX.Element {
  const { bag, zen: purse } = world.self.value;
  const { offer, theirOffer, agreed, theyAgreed, round } = barter;
  const [typed, setTyped] = useState(offer.zen > 0 ? number(offer.zen) : '');
  const isStudied = useSteady(JSON.stringify(theirOffer));

  // Quick clicks build on what was last sent, which the server may not have shown yet.
  const sent = useRef<Goods | null>(null);
  const latest = (): Goods => sent.current ?? world.self.value.barter?.offer ?? offer;
  const propose = async (goods: Goods): Promise<void> => {
    sent.current = goods;
    await commands.send({ type: 'barter-offer', ...goods });
    if (sent.current === goods) sent.current = null;
  };
  const zenIn = (text: string): number => {
    const amount = amountIn(text) ?? 0;
    return amount <= purse ? amount : 0;
  };
  // A typed command can change the offer too.
  useEffect(() => {
    if (!sent.current && offer.zen !== zenIn(typed)) setTyped(offer.zen > 0 ? number(offer.zen) : '');
  }, [offer.zen]);
  const change = (item: string, by: number): void => {
    const { zen, items } = latest();
    const count = Math.min(countIn(items, item) + by, countIn(bag, item), MOST_AT_ONCE);
    const stacks = countIn(items, item) ? items : [...items, { item, count }];
    const next = stacks.map((each) => (each.item === item ? { item, count } : each)).filter((each) => each.count > 0);
    if (next.length <= MOST_STACKS) void propose({ zen, items: next });
  };
  const slot = ({ item, count }: Stack, hint?: string, onClick?: (event: MouseEvent) => void): JSX.Element => (
    <ItemSlot
      key={item}
      world={world}
      item={entryOf(world.codex.items, item)}
      count={count}
      hint={hint}
      onClick={onClick}
    />
  );
  const named = ({ item }: Stack): JSX.Element => {
    const { name, quality } = entryOf(world.codex.items, item);
    return <span class={quality}>{name}</span>;
  };
  const kept = bag
    .map(({ item, count }) => ({ item, count: count - countIn(offer.items, item) }))
    .filter(({ count }) => count > 0);
  const cancel = (): void => void commands.send({ type: 'barter-cancel' });

  return (
    <Window title={LABELS.title(barter.name)} class="trade" onClose={cancel}>
      <div class="sides">
        <section aria-label={LABELS.yours} class={agreed ? 'agreed' : ''}>
          <h3>{LABELS.yours}</h3>
          <p class="zen">
            <Icon name="two-coins" />
            <AmountField
              label={LABELS.zen}
              typed={typed}
              onInput={(text) => {
                setTyped(text);
                void propose({ ...latest(), zen: zenIn(text) });
              }}
            />
          </p>
          <ul class="rows">
            {offer.items.map((stack) => (
              <li key={stack.item}>
                {slot(stack, LABELS.remove, () => change(stack.item, -1))}
                {named(stack)}
                {countIn(kept, stack.item) > 0 && (
                  <button
                    type="button"
                    class="link"
                    aria-label={LABELS.all(entryOf(world.codex.items, stack.item).name)}
                    onClick={() => change(stack.item, MOST_AT_ONCE)}
                  >
                    {LABELS.allShort}
                  </button>
                )}
              </li>
            ))}
          </ul>
          <Agreement agreed={agreed} />
        </section>
        <section aria-label={LABELS.theirs} class={theyAgreed ? 'agreed' : ''}>
          <h3>{LABELS.theirs}</h3>
          <Zen amount={theirOffer.zen} />
          <ul class="rows">
            {theirOffer.items.map((stack) => (
              <li key={stack.item}>
                {slot(stack)}
                {named(stack)}
              </li>
            ))}
          </ul>
          <Agreement agreed={theyAgreed} />
        </section>
      </div>
      <AmountProblem typed={typed} most={purse} />
      <p class="buttons">
        <button
          type="button"
          class="primary"
          disabled={
            agreed || !isStudied || amountIn(typed) !== offer.zen || (isNothing(offer) && isNothing(theirOffer))
          }
          onClick={() => void commands.send({ type: 'barter-agree', round })}
        >
          {LABELS.agree}
        </button>
        <button type="button" onClick={cancel}>
          {LABELS.cancel}
        </button>
      </p>
      <p class="spread">
        <b>{LABELS.bags}</b>
        <Zen amount={purse} />
      </p>
      <section class="shelf" aria-label={LABELS.bags}>
        {kept.map((stack) =>
          slot(stack, LABELS.add, ({ shiftKey }) => change(stack.item, shiftKey ? MOST_AT_ONCE : 1)),
        )}
      </section>
      <small>{LABELS.rule}</small>
    </Window>
  );
}

export function TradeWindow(props: Props): JSX.Element | null {
  const { barter } = props.world.self.value;
  return barter?.stage === 'open' ? <Table key={barter.partner} {...props} barter={barter} /> : null;
}
