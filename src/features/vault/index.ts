// Each character's own store, which is reached at the market squares.
import { z } from 'zod';
import { withNewFields } from '../../kernel/slices.ts';
import { type Goods, goodsSchema } from '../../protocol/goods.ts';
import { goodsOf, zenAlone } from '../../rules/goods.ts';
import { recordGoods } from '../../rules/ledger.ts';
import type { Feature } from '../../sim/feature.ts';
import { VAULT_COMMANDS, VAULT_REQUESTS } from './commands.ts';
import { reconcileVaults, reinstateVaults } from './holdings.ts';
import { VAULT_EVENTS, VAULT_REFUSALS, vaultCommandSchema } from './protocol.ts';
import { VAULT_ENTRIES } from './typed.ts';

const vaultMemberSchema = z.strictObject({ vault: goodsSchema });

export const vault: Feature = {
  name: 'vault',
  version: 2,
  migrations: [{ change: 'Everyone has a vault.', member: withNewFields({ vault: zenAlone(0) }) }],
  state: { member: { schema: vaultMemberSchema, initial: () => ({ vault: zenAlone(0) }), journalled: ['vault'] } },
  schemas: { commands: vaultCommandSchema },
  typed: VAULT_ENTRIES,
  refusals: VAULT_REFUSALS,
  events: VAULT_EVENTS,
  commands: VAULT_COMMANDS,
  requests: VAULT_REQUESTS,
  on: {
    deleted: ({ state }, member) => recordGoods(state.ledger, member.vault, -1, 'deleted-characters'),
    goodsHeld: ({ members }) => members.map((member) => member.vault),
    inspection: (_realm, member) => ({ vault: goodsOf(member.vault) }),
  },
  views: { realm: (_world, viewer) => ({ vault: goodsOf(viewer.vault) }) },
  holdings: { reinstate: reinstateVaults },
  reconcile: reconcileVaults,
  chaos: {
    commands: {
      'vault-deposit': (pick) => ({ type: 'vault-deposit', ...pick.goods() }),
      'vault-withdraw': (pick) => ({ type: 'vault-withdraw', ...pick.goods() }),
      'vault-list': () => ({ type: 'vault-list' }),
    },
    atMarket: ['vault-deposit', 'vault-withdraw'],
  },
};

declare module '../../sim/extensions.ts' {
  interface MemberFields extends z.output<typeof vaultMemberSchema> {}
  interface InspectionFields {
    vault: Goods;
  }
}
