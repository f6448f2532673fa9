// Fighting in a crowd. Each of these returns the ticks until the bot should think again, or null if it has nothing to do.

import { distance, type Point, within } from '../../../kernel/geometry.ts';
import { between } from '../../../kernel/random.ts';
import { ticks } from '../../../kernel/time.ts';
import { lineOfSight } from '../../../nav/sight.ts';
import { NO_GOAL, NOBODY } from '../../../protocol/bodies.ts';
import { buildOf } from '../../../rules/builds.ts';
import { healthShare } from '../../../rules/condition.ts';
import { WALK_TILES_PER_SECOND } from '../../../rules/ranges.ts';
import { fight, fightInPlace, untilNextMove } from '../../../sim/bots/pilot/combat/fighting.ts';
import { roleOf, treatmentFor } from '../../../sim/bots/pilot/combat/roles.ts';
import { approach, inRangeAndSight } from '../../../sim/bots/pilot/errands/walking.ts';
import { aimAt } from '../../../sim/zone/movement/walking.ts';
import type { SeenCharacter, SeenFighter } from '../../../sim/zone/views/bot-context.ts';
import { sideSeenBy } from '../zone/castle-context.ts';
import type { Soldier } from './field.ts';
import { isOnThisSide } from './field.ts';
import { isShelled, squadsTarget, stationAt } from './formation.ts';
import { enemyStoneNear } from './life-stones.ts';

const HEALS_WITHIN = 10;
const HEALS_BELOW = 0.75;
const STRIKES_WITHIN = 10;
/** A foe at death's door is worth walking this many tiles farther for, the one in hand by this many, and its squad's by this many. */
const PULL_OF_WEAKNESS = 5;
const PULL_OF_HABIT = 3;
const PULL_OF_SQUAD = 7;
const MARCHING_GLANCE = ticks(1.5);
const ELBOW_ROOM = 3;

/** Attackers leave rival attackers alone until those strike first. A betrayal is paid back in the throne room. */
function isFoe({ context, self, side, army, squad }: Soldier, other: SeenCharacter): boolean {
  const theirs = other.life === 'alive' ? sideSeenBy(context, other) : null;
  if (!theirs || theirs === side) return false;
  const isEnemy = squad.job.kind === 'throne' && army.enemies.includes(theirs);
  return side === 'Defense' || theirs === 'Defense' || self.attackers.includes(other.id) || isEnemy;
}

export function foesNear(soldier: Soldier, centre: Point, tiles: number): SeenCharacter[] {
  return soldier.context.charactersNear(tiles, centre).filter((other) => isFoe(soldier, other));
}

function bestOf(soldier: Soldier, foes: readonly SeenCharacter[]): SeenCharacter | undefined {
  const { context, self } = soldier;
  const shared = foes.length > 1 ? squadsTarget(soldier) : NOBODY;
  let best: SeenCharacter | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const foe of foes) {
    const pull = (foe.id === self.target ? PULL_OF_HABIT : 0) + (foe.id === shared ? PULL_OF_SQUAD : 0);
    const cost = distance(self, foe) + PULL_OF_WEAKNESS * healthShare(foe) - pull;
    if (cost >= least || !isOnThisSide(soldier, foe) || !context.enemy(foe.id)) continue;
    best = foe;
    least = cost;
  }
  return best;
}

/** Of those who share a tile, or under fire stand next to each other, all but one look for room that serves as well. */
export function stepAside(soldier: Soldier, serves: (tile: Point) => boolean = () => true): number | null {
  const { context, self, pilot } = soldier;
  const room = isShelled(soldier) ? 1 : 0;
  const isTaken = (tile: Point, below: number): boolean =>
    context.charactersNear(room, tile).some(({ id, life }) => id < below && life === 'alive');
  if (self.goal !== NO_GOAL || self.task || !isTaken(self, self.id)) return null;
  const tile = context.navigator.tileNear(pilot.random, self, ELBOW_ROOM);
  if (within(tile, self, 0) || isTaken(tile, Number.POSITIVE_INFINITY) || !serves(tile)) return null;
  return context.send({ type: 'walk', ...tile }) ? null : ticks(distance(self, tile) / WALK_TILES_PER_SECOND);
}

export function engage(soldier: Soldier, target: SeenFighter | undefined): number | null {
  if (!target) return null;
  const { context, self } = soldier;
  const { range } = buildOf(context.content, self).attack;
  const reaches = (tile: Point): boolean =>
    within(tile, aimAt(tile, target), range) && lineOfSight(context.map, tile, aimAt(tile, target));
  return (self.target === target.id ? stepAside(soldier, reaches) : null) ?? fight(soldier, target);
}

/** Fights any foe within so many tiles of the centre. */
export function skirmish(soldier: Soldier, centre: Point, tiles: number): number | null {
  return engage(soldier, bestOf(soldier, foesNear(soldier, centre, tiles)));
}

export function strikeBack(soldier: Soldier): number | null {
  const { context, self } = soldier;
  const attackers = self.attackers.flatMap((id) => context.contact(id, STRIKES_WITHIN) ?? []);
  return engage(soldier, bestOf(soldier, attackers));
}

/** It heals only whom it can reach from where it stands. */
export function tendWounded(soldier: Soldier): number | null {
  const { context, self, side } = soldier;
  if (roleOf(soldier, self) !== 'healer') return null;
  if (self.task?.kind === 'cast' && !context.enemy(self.task.target)) return untilNextMove(soldier);
  const friends = context.charactersNear(HEALS_WITHIN).filter((other) => sideSeenBy(context, other) === side);
  const treatment = treatmentFor(soldier, [self, ...friends], HEALS_BELOW);
  if (!treatment || context.send({ type: 'ability', ability: treatment.spell.id, target: treatment.patient.id }))
    return null;
  // Or it would run after its target, and break off the spell.
  if (self.stance === 'pursue' && !self.task) context.send({ type: 'stop' });
  return untilNextMove(soldier);
}

export function standGround(soldier: Soldier): number {
  const { context, self, pilot } = soldier;
  if (self.goal !== NO_GOAL || self.stance === 'pursue') context.send({ type: 'stop' });
  const foe = bestOf(
    soldier,
    foesNear(soldier, self, STRIKES_WITHIN).filter((other) => inRangeAndSight(soldier, other, STRIKES_WITHIN)),
  );
  return tendWounded(soldier) ?? (foe ? fightInPlace(soldier, foe) : between(pilot.random, 8, 14));
}

/** Null when it is there, or cannot get there. */
export function marchTo(soldier: Soldier, goal: Point, reach: number): number | null {
  const progress = approach(soldier, goal, reach);
  if (progress === 'failed') soldier.pilot.headway.striving = false;
  return typeof progress === 'number' ? Math.min(progress, MARCHING_GLANCE) : null;
}

/** Fights whoever comes within `tiles` of a point, and otherwise waits near it. */
export function hold(soldier: Soldier, point: Point, tiles: number): number {
  const atHand = within(soldier.self, point, 2 * tiles);
  return (
    tendWounded(soldier) ??
    (atHand ? skirmish(soldier, point, tiles) : null) ??
    strikeBack(soldier) ??
    (atHand ? engage(soldier, enemyStoneNear(soldier, point, tiles)) : null) ??
    marchTo(soldier, stationAt(soldier, point), 0) ??
    standGround(soldier)
  );
}
