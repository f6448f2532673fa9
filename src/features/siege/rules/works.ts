// Gates and statues: where they stand, and what it costs to keep them up.

import { z } from 'zod';
import type { Siege, Upgrade, WorkKind } from '../../../content/schema/siege.ts';
import type { Area, Point } from '../../../kernel/geometry.ts';
import type { Refusal } from '../../../protocol/refusals.ts';
import type { Commission, WorkRecord } from '../protocol/castle.ts';
import { workRecordSchema } from '../protocol/castle.ts';
import type { Side } from '../protocol/sides.ts';
import { wardAt } from './sides.ts';

export const priceSchema = z.strictObject({
  zen: z.number(),
  jewels: z.number(),
});
export type Price = z.output<typeof priceSchema>;

/** Names a gate or statue. */
export const partSchema = workRecordSchema.pick({ kind: true, number: true });

export type Part = z.output<typeof partSchema>;

export const LEVEL_OF = { defense: 'defenseLevel', life: 'lifeLevel', regen: 'regenLevel' } as const satisfies Record<
  Upgrade,
  keyof WorkRecord
>;

export function footprintOf(siege: Siege, kind: WorkKind, { x, y }: Point): Area {
  const { x1, y1, x2, y2 } = siege[kind].footprint;
  return { x1: x + x1, y1: y + y1, x2: x + x2, y2: y + y2 };
}

/** Or why it cannot be done, whoever asks. */
export function priceOf(siege: Siege, work: WorkRecord, commission: Commission): Price | Refusal {
  const tables = siege[work.kind];
  if (commission.type === 'castle-buy') return work.alive ? 'still-standing' : { zen: tables.price, jewels: 0 };
  if (commission.type === 'castle-upgrade' && tables[commission.upgrade].length === 0) return 'no-such-upgrade';
  if (!work.alive) return 'destroyed';
  if (commission.type === 'castle-upgrade') {
    const next = work[LEVEL_OF[commission.upgrade]] + 1;
    const rung = tables[commission.upgrade][next];
    if (!rung) return 'highest-level';
    return (commission.level ?? next) === next ? { zen: rung.zen, jewels: rung.jewels } : 'not-next-level';
  }
  const missing = work.maxHealth - work.health;
  if (missing === 0) return 'undamaged';
  const { perHealth, perDefenseLevel, perRegenLevel } = tables.repair;
  return {
    zen: missing * perHealth + work.defenseLevel * perDefenseLevel + work.regenLevel * perRegenLevel,
    jewels: 0,
  };
}

/** The ward that a gate leads into. */
export function wallOf(siege: Siege, gate: number): number {
  const post = siege.gate.posts[gate - 1];
  return post ? wardAt(siege, post) : -1;
}

/** The outermost wall, of this one and those behind it, that has all its gates; past the last if there is none. */
export function frontOf(
  siege: Siege,
  works: readonly Pick<WorkRecord, 'kind' | 'number' | 'alive'>[],
  from = 0,
): number {
  const breached = works
    .filter(({ kind, alive }) => kind === 'gate' && !alive)
    .map(({ number }) => wallOf(siege, number));
  let wall = from;
  while (breached.includes(wall)) wall++;
  return wall;
}

/** The defenders' moves inward as walls fall. */
export function respawnAreaOf(siege: Siege, works: readonly WorkRecord[], side: Side): Area {
  const ward = siege.wards[frontOf(siege, works)] ?? siege.wards.at(-1);
  return side === 'Defense' && ward ? ward.respawn : siege.camp;
}
