// Rolling need or greed, bosses' own items, and something of use from every run.
import { z } from 'zod';
import { withNewFields } from '../../kernel/slices.ts';
import { NEVER } from '../../kernel/time.ts';
import type { Reinstating } from '../../sim/engine/holdings/reinstate.ts';
import type { Reconciliation } from '../../sim/engine/reconcile/changes.ts';
import type { Feature } from '../../sim/feature.ts';
import type { Zone } from '../../sim/zone/zone.ts';
import { dropBossItems, payGrants, promiseGrant } from './boss-loot.ts';
import { answerRolls, LOOT_NOTICES } from './bot.ts';
import { CHOICES, LOOT_EVENTS, LOOT_REFUSALS, rollCommandSchema } from './protocol.ts';
import { answerRoll, decideRolls, rollIfWorthIt, rollsOf } from './rolls.ts';
import { lootZoneSchema } from './state.ts';
import { LOOT_ENTRIES } from './typed.ts';

function settle(zone: Zone): void {
  if (zone.state.rolls.length > 0) decideRolls(zone);
  if (zone.state.rolls.length === 0 && zone.state.grants.length > 0) payGrants(zone);
}

function forgetLostItems({ content: { items }, snapshot, changes }: Reconciliation): void {
  for (const { zone } of snapshot.zones) {
    const before = zone.rolls.length + zone.grants.length;
    zone.rolls = zone.rolls.filter(({ item }) => items.has(item));
    zone.grants = zone.grants.filter(({ item }) => item === null || items.has(item));
    const lost = before - zone.rolls.length - zone.grants.length;
    if (lost > 0) changes.note('Rolls called off, as their items are gone', lost);
  }
}

/** What a replay has left open may have been paid before, and would then count twice. */
function dropUnpaid({ snapshot, people }: Reinstating): void {
  const ids = new Set(people.map(({ person }) => person.character.id));
  for (const { zone } of snapshot.zones) {
    zone.rolls = zone.rolls.filter(({ entrants }) => !entrants.some(({ id }) => ids.has(id)));
    zone.grants = zone.grants.filter(({ id }) => !ids.has(id));
  }
}

export const loot: Feature = {
  name: 'loot',
  version: 2,
  migrations: [
    {
      change: 'Parties roll for loot.',
      zone: withNewFields({ rolls: [], winners: [], grants: [] }),
      bot: withNewFields({ rollsAt: NEVER }),
    },
  ],
  dependsOn: ['instances', 'ties'],
  state: {
    zone: {
      schema: lootZoneSchema,
      initial: ({ old }) => ({ rolls: old?.rolls ?? [], winners: old?.winners ?? [], grants: old?.grants ?? [] }),
    },
    bot: { schema: z.strictObject({ rollsAt: z.number() }), initial: () => ({ rollsAt: NEVER }) },
  },
  schemas: { commands: rollCommandSchema },
  typed: LOOT_ENTRIES,
  refusals: LOOT_REFUSALS,
  events: LOOT_EVENTS,
  commands: { roll: answerRoll },
  on: { shares: rollIfWorthIt, rewarded: dropBossItems, cleared: promiseGrant, glancing: answerRolls },
  jobs: [{ owner: 'zone', every: 0.5, run: settle }],
  views: { self: (zone, self) => ({ rolls: rollsOf(zone, self) }) },
  notices: LOOT_NOTICES,
  reconcile: forgetLostItems,
  holdings: { reinstate: dropUnpaid },
  chaos: { commands: { roll: ({ dice }) => ({ type: 'roll', choice: dice.oneOf(CHOICES), roll: null }) } },
};
