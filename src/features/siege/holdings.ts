// What the castle's owner has, through a crash and an upgrade at once.
import { z } from 'zod';
import { emptyOutbox } from '../../protocol/messages.ts';
import { recordZen } from '../../rules/ledger.ts';
import type { Reinstating } from '../../sim/engine/holdings/reinstate.ts';
import type { HoldingRules } from '../../sim/engine/rules.ts';
import type { RuntimeState } from '../../sim/engine/zone-runtime.ts';
import { OUTDATED_LAYOUT } from '../../sim/zone/opening.ts';
import { NO_GUILD } from '../guilds/protocol.ts';
import type { WorkRecord } from './protocol/castle.ts';
import { workRecordSchema } from './protocol/castle.ts';
import { publish } from './realm/status.ts';
import type { SiegeBook } from './state.ts';
import { siegeBookSchema } from './state.ts';
import { applyLevels, findWork, recordsOf } from './zone/structures.ts';

export const siegeHoldingSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('siege'), siege: siegeBookSchema }),
  z.strictObject({ type: z.literal('works'), works: z.array(workRecordSchema) }),
]);

export function structureRecords({ castle }: RuntimeState['zone']): WorkRecord[] {
  return castle ? recordsOf(castle) : [];
}

function reinstateSiege({ content, snapshot: { realm, mail }, translate }: Reinstating, siege: SiegeBook): void {
  const exists = (guild: number): boolean => realm.guilds.some(({ id }) => id === guild);
  recordZen(realm.ledger, siege.treasury - realm.siege.treasury, 'other');
  realm.siege = {
    ...siege,
    owner: exists(siege.owner) ? siege.owner : NO_GUILD,
    registrations: siege.registrations.filter(({ guild }) => exists(guild)),
    sides: Object.fromEntries(Object.entries(siege.sides).filter(([guild]) => exists(Number(guild)))),
    volunteers: Object.fromEntries(
      Object.entries(siege.volunteers).flatMap(([who, side]) => translate([Number(who)]).map((id) => [id, side])),
    ),
    revision: Math.max(siege.revision, realm.siege.revision),
  };
  const outbox = emptyOutbox();
  publish({ content, state: realm, outbox });
  mail.push(...outbox.messages);
}

function reinstateWorks({ content: { siege }, snapshot: { zones } }: Reinstating, works: readonly WorkRecord[]): void {
  const zone = zones.find((runtime) => runtime.zone.castle)?.zone;
  if (!siege || !zone?.castle) return;
  for (const { kind, number, alive, open, health, defenseLevel, lifeLevel, regenLevel } of works) {
    const work = findWork({ state: zone.castle }, kind, number);
    if (!work) continue;
    // Someone may be standing where a gate now closes.
    if (work.open && !open) zone.layout = OUTDATED_LAYOUT;
    Object.assign(work, { life: alive ? 'alive' : 'dead', open, health, defenseLevel, lifeLevel, regenLevel });
    applyLevels(siege, work);
  }
}

export const SIEGE_HOLDINGS: HoldingRules = {
  stored: ({ realm, zones }) => [
    { type: 'siege', siege: realm.siege },
    { type: 'works', works: zones.flatMap(({ zone }) => structureRecords(zone)) },
  ],
  live: ({ coordinator: { realm }, zones }) => [
    { type: 'siege', siege: realm.state.siege },
    { type: 'works', works: zones.ask(realm.content.siege?.map ?? '', 'works', null) ?? [] },
  ],
  reinstate(reinstating) {
    for (const { siege } of reinstating.recorded.ofType('siege')) reinstateSiege(reinstating, siege);
    for (const { works } of reinstating.recorded.ofType('works')) reinstateWorks(reinstating, works);
  },
};

declare module '../../sim/extensions.ts' {
  interface Holdings {
    siege: z.output<typeof siegeHoldingSchema>;
  }
}
