import { VAULT_ENTRIES } from '../../../../src/features/vault/typed.ts';
import type { ClientFeature } from '../../feature.ts';
import { goodsList } from '../../messages/goods-list.ts';
import { standsAtMarket } from '../../widgets/market-square.tsx';
import { REFUSALS_DE, VAULT_TEXT } from './text.ts';
import { VaultWindow } from './vault-window.tsx';

export const vault: ClientFeature = {
  name: 'vault',
  typed: VAULT_ENTRIES,
  germanRefusals: REFUSALS_DE,
  windows: [
    {
      id: 'vault',
      order: 18,
      icon: 'locked-chest',
      title: () => VAULT_TEXT.title,
      isAvailable: standsAtMarket,
      View: VaultWindow,
    },
  ],
  lineOf: (event, _reader, { codex }) =>
    event.type === 'VAULT_DEPOSIT'
      ? { tone: 'loot', text: VAULT_TEXT.deposited(goodsList(codex, event).join(', ')) }
      : null,
};
