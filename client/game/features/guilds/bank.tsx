import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { entryOf } from '../../../../src/content/content.ts';
import type { GuildView } from '../../../../src/features/guilds/protocol.ts';
import type { Stack } from '../../../../src/protocol/goods.ts';
import { type CommandSender, MOST_AT_ONCE } from '../../actions/command-sender.ts';
import { AmountField, AmountProblem, amountIn } from '../../widgets/items/amount-field.tsx';
import { ItemSlot } from '../../widgets/items/item-slot.tsx';
import { Zen } from '../../widgets/items/zen.tsx';
import type { World } from '../../world/world.ts';
import { GUILD_TEXT } from './text.ts';

const LABELS = GUILD_TEXT.bank;

type Transfer = 'guild-deposit' | 'guild-withdraw';

interface Props {
  world: World;
  commands: CommandSender;
}

/** With no `transfer`, its items can only be looked at. */
function Shelf({
  world,
  commands,
  stacks,
  transfer,
}: Props & { stacks: Stack[]; transfer: Transfer | null }): JSX.Element {
  if (stacks.length === 0) return <p class="dim">{LABELS.empty}</p>;
  const hint = transfer === 'guild-deposit' ? LABELS.clickToDeposit : LABELS.clickToWithdraw;
  return (
    <div class="shelf">
      {stacks.map(({ item, count }) => (
        <ItemSlot
          key={item}
          world={world}
          item={entryOf(world.codex.items, item)}
          count={count}
          hint={transfer ? hint : undefined}
          onClick={({ shiftKey }) => {
            const items = [{ item, count: shiftKey ? Math.min(count, MOST_AT_ONCE) : 1 }];
            if (transfer) void commands.send({ type: transfer, zen: 0, items });
          }}
        />
      ))}
    </div>
  );
}

export function Bank({ world, commands, guild: { bank, rank } }: Props & { guild: GuildView }): JSX.Element {
  const [typed, setTyped] = useState('');
  const { zen: purse, bag } = world.self.value;
  const isOfficer = rank !== 'member';
  const zen = amountIn(typed) ?? 0;
  const mover = (type: Transfer, label: string, most: number): JSX.Element => (
    <button
      type="button"
      disabled={zen === 0 || zen > most}
      onClick={async () => (await commands.send({ type, zen, items: [] })) && setTyped('')}
    >
      {label}
    </button>
  );
  return (
    <>
      <p class="spread">
        <b>{LABELS.holds}</b>
        <Zen amount={bank.zen} />
      </p>
      <Shelf world={world} commands={commands} stacks={bank.items} transfer={isOfficer ? 'guild-withdraw' : null} />
      <p class="ask">
        <AmountField label={LABELS.amount} typed={typed} onInput={setTyped} />
        {mover('guild-deposit', LABELS.deposit, purse)}
        {isOfficer && mover('guild-withdraw', LABELS.withdraw, bank.zen)}
      </p>
      <AmountProblem typed={typed} most={Math.max(purse, isOfficer ? bank.zen : 0)} />
      <p class="spread">
        <b>{LABELS.carried}</b>
        <Zen amount={purse} />
      </p>
      <Shelf world={world} commands={commands} stacks={bag} transfer="guild-deposit" />
      {!isOfficer && <p class="dim">{LABELS.officersOnly}</p>}
    </>
  );
}
