// Gates, statues and life stones as bodies.

import { type Siege, WORKS, type WorkKind } from '../../../content/schema/siege.ts';
import type { WorldMap } from '../../../content/world-map.ts';
import type { Point } from '../../../kernel/geometry.ts';
import { shaped } from '../../../kernel/shapes.ts';
import { isOpen } from '../../../nav/grid.ts';
import type { Body } from '../../../protocol/bodies.ts';
import { newBody } from '../../../rules/new-body.ts';
import type { Structure } from '../../../sim/zone/state.ts';
import type { Zone } from '../../../sim/zone/zone.ts';
import type { WorkRecord } from '../protocol/castle.ts';
import { footprintOf } from '../rules/works.ts';
import { FIRST_WORK_ID, placeFittings } from './fittings.ts';
import type { Castle, CastleState } from './state.ts';

/** A gate or a statue. */
export type Work = Structure & { structure: WorkKind };

export function isWork(structure: Structure): structure is Work {
  return structure.structure !== 'lifeStone';
}

export function findWork({ state }: Pick<Castle, 'state'>, kind: WorkKind, number: number): Work | undefined {
  return state.structures.filter(isWork).find((work) => work.structure === kind && work.number === number);
}

export function newStructure(
  id: number,
  at: Point,
  health: number,
  own: Pick<Structure, 'structure' | 'number' | 'area'>,
): Structure {
  const rest: Omit<Structure, keyof Body> = {
    kind: 'structure',
    guild: '',
    side: 'Defense',
    open: false,
    defense: 0,
    defenseLevel: 0,
    lifeLevel: 0,
    regenLevel: 0,
    builtAt: 0,
    ...own,
  };
  return shaped(Object.assign(newBody(id, at, 1, { health, power: 0 }), rest));
}

/** Sets what follows from its levels, within what the pack's tables have. */
export function applyLevels(siege: Siege, work: Work): void {
  const { defense, life, regen } = siege[work.structure];
  work.defenseLevel = Math.min(work.defenseLevel, defense.length - 1);
  work.lifeLevel = Math.min(work.lifeLevel, life.length - 1);
  work.regenLevel = Math.min(work.regenLevel, Math.max(0, regen.length - 1));
  work.defense = defense[work.defenseLevel]?.value ?? 0;
  work.maxHealth = life[work.lifeLevel]?.value ?? 1;
  work.health = Math.min(work.health, work.maxHealth);
}

/** Every gate and statue at its post: as in `old`, or else whole, at level 0, and open. A battle in `old` goes on. */
export function newCastle(siege: Siege, map: WorldMap, old: CastleState | null): CastleState {
  const works = WORKS.flatMap((kind) =>
    siege[kind].posts.map((post, index) => ({ kind, post, number: index + 1 })),
  ).map(({ kind, post, number }, index) => {
    const own = { structure: kind, number, area: footprintOf(siege, kind, post) };
    const work = Object.assign(newStructure(FIRST_WORK_ID + index, post, siege[kind].life[0]?.value ?? 1, own), own);
    const before = old && findWork({ state: old }, kind, number);
    work.open = before?.open ?? kind === 'gate';
    if (before) {
      const { life, health, defenseLevel, lifeLevel, regenLevel } = before;
      Object.assign(work, { life, health, defenseLevel, lifeLevel, regenLevel });
    }
    applyLevels(siege, work);
    return work;
  });
  const lifeStones = old?.structures.filter((each) => !isWork(each) && isOpen(map, each.x, each.y)) ?? [];
  const machines = placeFittings(siege).filter(({ kind }) => kind.behaviour === 'machine');
  return {
    structures: [...works, ...lifeStones],
    // Each tick drops those who are not at their fitting.
    holders: old?.holders ?? {},
    shots: old?.shots.filter((shot) => machines.some(({ id }) => id === shot.machine)) ?? [],
    crown: old?.crown ?? 'locked',
    gaining: old?.gaining ?? false,
    progress: old?.progress ?? {},
    orders: old?.orders ?? {},
    sightings: {},
    served: old?.served ?? {},
    respawns: old?.respawns ?? {},
    admitted: old?.admitted ?? {},
    armies: old?.armies ?? {},
    heldPlans: old?.heldPlans ?? {},
    bracing: {},
    record: old?.record ?? null,
    standings: old?.standings ?? [],
  };
}

export function recordOf(work: Work): WorkRecord {
  const { structure: kind, number, open, health, maxHealth, defense, defenseLevel, lifeLevel, regenLevel } = work;
  return {
    kind,
    number,
    alive: work.life === 'alive',
    open,
    health,
    maxHealth,
    defense,
    defenseLevel,
    lifeLevel,
    regenLevel,
  };
}

export function recordsOf({ structures }: CastleState): WorkRecord[] {
  return structures.filter(isWork).map(recordOf);
}

/** Gives the realm a copy, and asks for a save. */
export function fileRecords(zone: Zone, castle: Castle): void {
  zone.outbox.messages.push({ type: 'castle-records', works: recordsOf(castle.state) });
  zone.outbox.announcements.push({ event: { type: 'CASTLE_RECORDED', actor: '' }, audience: { kind: 'nobody' } });
}
