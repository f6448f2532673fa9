import type { JSX } from 'preact';
import type { GuildView } from '../../../../src/features/guilds/protocol.ts';
import type { Stack } from '../../../../src/protocol/goods.ts';
import type { CommandSender } from '../../actions/command-sender.ts';
import { Shelf } from '../../widgets/items/shelf.tsx';
import { Zen } from '../../widgets/items/zen.tsx';
import { ZenTransfer } from '../../widgets/items/zen-transfer.tsx';
import type { World } from '../../world/world.ts';
import { GUILD_TEXT } from './text.ts';

const LABELS = GUILD_TEXT.bank;

type Transfer = 'guild-deposit' | 'guild-withdraw';

interface Props {
  world: World;
  commands: CommandSender;
}

export function Bank({ world, commands, guild: { bank, rank } }: Props & { guild: GuildView }): JSX.Element {
  const { zen: purse, bag } = world.self.value;
  const isOfficer = rank !== 'member';
  const moving =
    (type: Transfer) =>
    (stack: Stack): void =>
      void commands.send({ type, zen: 0, items: [stack] });
  const sending = (type: Transfer) => (zen: number) => commands.send({ type, zen, items: [] });
  const deposit = { label: LABELS.deposit, most: purse, move: sending('guild-deposit') };
  const withdraw = { label: LABELS.withdraw, most: bank.zen, move: sending('guild-withdraw') };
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
      <ZenTransfer label={LABELS.amount} directions={isOfficer ? [deposit, withdraw] : [deposit]} />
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
