import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { VAULT_SLOTS } from '../../../../src/features/vault/protocol.ts';
import type { Stack } from '../../../../src/protocol/goods.ts';
import { countIn } from '../../../../src/rules/bag.ts';
import { MOST_AT_ONCE } from '../../actions/command-sender.ts';
import type { Game } from '../../game.ts';
import { Shelf } from '../../widgets/items/shelf.tsx';
import { Zen } from '../../widgets/items/zen.tsx';
import { ZenTransfer } from '../../widgets/items/zen-transfer.tsx';
import { Window } from '../../widgets/window.tsx';
import { VAULT_TEXT } from './text.ts';

type Transfer = 'vault-deposit' | 'vault-withdraw';

export function VaultWindow({ world, commands, onClose }: Game & { onClose: () => void }): JSX.Element {
  const [movesAll, setMovesAll] = useState(true);
  const vault = world.board('vault') ?? { zen: 0, items: [] };
  const { zen: purse, bag } = world.self.value;
  const shelf = (type: Transfer, stacks: readonly Stack[], hint: string): JSX.Element => {
    const move = ({ item, count }: Stack): void => {
      const items = [{ item, count: movesAll ? Math.min(countIn(stacks, item), MOST_AT_ONCE) : count }];
      void commands.send({ type, zen: 0, items });
    };
    return <Shelf world={world} stacks={stacks} empty={VAULT_TEXT.empty} hint={hint} onPick={move} />;
  };
  const sending = (type: Transfer) => (zen: number) => commands.send({ type, zen, items: [] });
  return (
    <Window title={VAULT_TEXT.title} class="vault" onClose={onClose}>
      <p class="spread">
        <b>{VAULT_TEXT.holds(vault.items.length, VAULT_SLOTS)}</b>
        <Zen amount={vault.zen} />
      </p>
      {shelf('vault-withdraw', vault.items, VAULT_TEXT.clickToWithdraw)}
      <ZenTransfer
        label={VAULT_TEXT.amount}
        directions={[
          { label: VAULT_TEXT.deposit, most: purse, move: sending('vault-deposit') },
          { label: VAULT_TEXT.withdraw, most: vault.zen, move: sending('vault-withdraw') },
        ]}
      />
      <p class="spread">
        <b>{VAULT_TEXT.carried}</b>
        <Zen amount={purse} />
      </p>
      {shelf('vault-deposit', bag, VAULT_TEXT.clickToDeposit)}
      <label>
        <input type="checkbox" checked={movesAll} onChange={() => setMovesAll(!movesAll)} /> {VAULT_TEXT.all}
      </label>
    </Window>
  );
}
