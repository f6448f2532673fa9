import { z } from 'zod';
import { command, goodsFields } from '../../protocol/fields.ts';
import type { Goods } from '../../protocol/goods.ts';

/** A vault holds this many kinds of item, and any number of each. */
export const VAULT_SLOTS = 96;

export const vaultCommandSchema = z.discriminatedUnion('type', [
  command('vault-deposit', "Puts Zen and items into one's vault, at a market square.", { ...goodsFields }),
  command('vault-withdraw', "Takes Zen and items out of one's vault, at a market square.", { ...goodsFields }),
  command('vault-list', "Gives the contents of one's vault as text.", {}),
]);

export type VaultEvent = { type: 'VAULT_DEPOSIT' | 'VAULT_WITHDRAWAL'; actor: string } & Goods;

export const VAULT_EVENTS: readonly VaultEvent['type'][] = ['VAULT_DEPOSIT', 'VAULT_WITHDRAWAL'];

export const VAULT_REFUSALS = {
  'vault-full': 'Your vault has no room for that.',
  'not-in-vault': 'Your vault does not hold that much.',
} as const;

declare module '../../protocol/extensions.ts' {
  interface Commands {
    vault: z.output<typeof vaultCommandSchema>;
  }
  interface Events {
    vault: VaultEvent;
  }
  interface Refusals {
    vault: keyof typeof VAULT_REFUSALS;
  }
  interface ViewFields {
    vault: Goods;
  }
}
