import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_CHAT_LENGTH, MOST_STACKS_IN_A_DEAL } from '../../../../src/protocol/fields.ts';
import type { Stack } from '../../../../src/protocol/goods.ts';
import { countIn } from '../../../../src/rules/bag.ts';
import { MOST_AT_ONCE } from '../../actions/command-sender.ts';
import type { Game } from '../../game.ts';
import { AmountField, AmountProblem, amountIn } from '../../widgets/items/amount-field.tsx';
import { Shelf } from '../../widgets/items/shelf.tsx';
import { standsAtMarket } from '../../widgets/market-square.tsx';
import { MAIL_TEXT } from './text.ts';

export function LetterForm({ game: { world, commands }, to }: { game: Game; to: string }): JSX.Element {
  const [name, setName] = useState(to);
  const [text, setText] = useState('');
  const [typed, setTyped] = useState('');
  const [items, setItems] = useState<Stack[]>([]);
  const { zen: purse, bag } = world.self.value;
  const zen = amountIn(typed);
  const left = bag
    .map(({ item, count }) => ({ item, count: count - countIn(items, item) }))
    .filter(({ count }) => count > 0);
  const attach = ({ item, count }: Stack): void => {
    const stack = { item, count: Math.min(MOST_AT_ONCE, countIn(items, item) + count) };
    const all = countIn(items, item) > 0 ? items.map((each) => (each.item === item ? stack : each)) : [...items, stack];
    setItems(all.slice(0, MOST_STACKS_IN_A_DEAL));
  };
  const isReady =
    name.trim() !== '' && zen !== null && zen <= purse && (text.trim() !== '' || zen > 0 || items.length > 0);
  const send = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (!isReady || !(await commands.send({ type: 'mail-send', name: name.trim(), text, zen, items }))) return;
    setText('');
    setTyped('');
    setItems([]);
  };
  return (
    <form class="letter-form" onSubmit={send}>
      <input
        aria-label={MAIL_TEXT.to}
        placeholder={MAIL_TEXT.to}
        maxLength={40}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <textarea
        aria-label={MAIL_TEXT.text}
        placeholder={MAIL_TEXT.text}
        maxLength={MAX_CHAT_LENGTH}
        rows={3}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <AmountField label={MAIL_TEXT.zen} typed={typed} onInput={setTyped} />
      <AmountProblem typed={typed} most={purse} />
      {items.length > 0 && <b>{MAIL_TEXT.attached}</b>}
      <Shelf
        world={world}
        stacks={items}
        hint={MAIL_TEXT.clickToDetach}
        onPick={({ item }) => setItems(items.filter((each) => each.item !== item))}
      />
      {left.length > 0 && <b>{MAIL_TEXT.carried}</b>}
      <Shelf world={world} stacks={left} hint={MAIL_TEXT.clickToAttach} onPick={attach} />
      <button type="submit" class="primary" disabled={!isReady || !standsAtMarket(world)}>
        {MAIL_TEXT.send}
      </button>
    </form>
  );
}
