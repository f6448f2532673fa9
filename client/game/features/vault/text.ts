import type { VAULT_REFUSALS } from '../../../../src/features/vault/protocol.ts';
import { bilingual } from '../../text/language.ts';

export const VAULT_TEXT = bilingual(
  {
    title: 'Vault',
    holds: (kinds: number, most: number): string => `In your vault (${kinds} of ${most})`,
    carried: 'In your bags',
    empty: 'No items.',
    amount: 'Zen',
    deposit: 'Deposit',
    withdraw: 'Withdraw',
    all: 'Move whole stacks',
    clickToDeposit: 'Click to put it into the vault.',
    clickToWithdraw: 'Click to take it out.',
    deposited: (goods: string): string => `You put ${goods} into your vault.`,
  },
  {
    title: 'Tresor',
    holds: (kinds, most) => `In deinem Tresor (${kinds} von ${most})`,
    carried: 'In deinem Beutel',
    empty: 'Keine Gegenstände.',
    amount: 'Zen',
    deposit: 'Einzahlen',
    withdraw: 'Abheben',
    all: 'Ganze Stapel bewegen',
    clickToDeposit: 'Klicke, um es in den Tresor zu legen.',
    clickToWithdraw: 'Klicke, um es herauszunehmen.',
    deposited: (goods) => `Du legst ${goods} in deinen Tresor.`,
  },
);

export const REFUSALS_DE: Record<keyof typeof VAULT_REFUSALS, string> = {
  'vault-full': 'Dafür ist in deinem Tresor kein Platz.',
  'not-in-vault': 'So viel liegt nicht in deinem Tresor.',
};
