import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GuildView } from '../../../../src/features/guilds/protocol.ts';
import type { Stack } from '../../../../src/protocol/goods.ts';
import type { CommandSender } from '../../actions/command-sender.ts';
import { AmountField, AmountProblem, amountIn } from '../../widgets/items/amount-field.tsx';
import { Shelf } from '../../widgets/items/shelf.tsx';
import { Zen } from '../../widgets/items/zen.tsx';
import type { World } from '../../world/world.ts';
import { GUILD_TEXT } from './text.ts';

const LABELS = GUILD_TEXT.bank;

type Transfer = 'guild-deposit' | 'guild-withdraw';

interface Props {
  world: World;
  commands: CommandSender;
}

export function Bank({ world, commands, guild: { bank, rank } }: Props & { guild: GuildView }): JSX.Element {
  const [typed, setTyped] = useState('');
  const { zen: purse, bag } = world.self.value;
  const isOfficer = rank !== 'member';
  const zen = amountIn(typed) ?? 0;
  const moving =
    (type: Transfer) =>
    (stack: Stack): void =>
      void commands.send({ type, zen: 0, items: [stack] });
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
      <Shelf
        world={world}
        stacks={bank.items}
        empty={LABELS.empty}
        hint={LABELS.clickToWithdraw}
        onPick={isOfficer ? moving('guild-withdraw') : undefined}
      />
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
      <Shelf
        world={world}
        stacks={bag}
        empty={LABELS.empty}
        hint={LABELS.clickToDeposit}
        onPick={moving('guild-deposit')}
      />
      {!isOfficer && <p class="dim">{LABELS.officersOnly}</p>}
    </>
  );
}
