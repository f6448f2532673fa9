import { z } from 'zod';
import { extensible } from '../../kernel/extensible.ts';
import { characterSchema, characterSummarySchema } from '../../protocol/bodies.ts';
import { goodsSchema, stackSchema } from '../../protocol/goods.ts';
import { pluginStatesSchema } from '../../protocol/plugin-state.ts';
import { emptyLedger, ledgerSchema } from '../../rules/ledger.ts';
import type { MemberFields, RealmFields } from '../extensions.ts';
import type { StateSlice } from '../state-slice.ts';
import { withState } from '../state-slice.ts';

export const CALLINGS = ['faction', 'class', 'profession'] as const;
export type Calling = (typeof CALLINGS)[number];

/** Items that the pack no longer has, and whose they are if it gets them back. No ledger counts them. */
export const shelvedSchema = stackSchema.extend({
  /** `character`, or a feature's word for an owner of its own. */
  holder: z.string(),
  id: z.number(),
});
export type Shelved = z.output<typeof shelvedSchema>;

/** The realm's record of one character. */
const coreMemberSchema = z.strictObject({
  summary: characterSummarySchema,
  account: z.string().nullable(),
  /** The zone that holds it or is about to; null while it is offline. */
  zone: z.string().nullable(),
  /** The character itself, while it is offline. */
  stored: characterSchema.nullable(),
  /** What it was before the pack lost that, and what it was given instead. */
  former: z
    .partialRecord(z.enum(CALLINGS), z.strictObject({ id: z.string(), skill: z.number(), substitute: z.string() }))
    .optional(),
});
export type Member = z.output<typeof coreMemberSchema> & MemberFields;
export const memberSchema = extensible<Member>(coreMemberSchema);

const coreRealmSchema = z.strictObject({
  /** The further zones of crowded maps, the oldest first. */
  annexes: z.array(z.string()),
  nextId: z.number(),
  /** In order of id. */
  members: z.array(memberSchema),
  ledger: ledgerSchema,
  /** Goods that did not fit into a bag. */
  undelivered: z.array(z.strictObject({ to: z.number(), goods: goodsSchema })),
  shelved: z.array(shelvedSchema).optional(),
  plugins: pluginStatesSchema,
});
export type RealmState = z.output<typeof coreRealmSchema> & RealmFields;
export const realmStateSchema = extensible<RealmState>(coreRealmSchema);

export function newRealmState(slices: readonly StateSlice<RealmFields>[]): RealmState {
  const own: Omit<RealmState, keyof RealmFields> = {
    nextId: 1,
    annexes: [],
    members: [],
    undelivered: [],
    ledger: emptyLedger(),
  };
  return withState(own, slices, undefined);
}
