// An attacker at a gate or a statue, and on its way to the throne room.

import type { WorkKind } from '../../../content/schema/siege.ts';
import type { Point } from '../../../kernel/geometry.ts';
import { nearest, within } from '../../../kernel/geometry.ts';
import { ticks } from '../../../kernel/time.ts';
import type { SeenStructure } from '../../../sim/zone/views/bot-context.ts';
import { faceOf } from '../rules/front.ts';
import { wardAt } from '../rules/sides.ts';
import type { Soldier } from './field.ts';
import { fittingsOf, workOf } from './field.ts';
import { stationAt } from './formation.ts';
import { enemyStoneNear, placeStoneNear } from './life-stones.ts';
import { engage, marchTo, skirmish, standGround, stepAside, strikeBack, tendWounded } from './melee.ts';
import { passageToward } from './passages.ts';

/** Every third squad goes after the defenders. The others turn from their work only for those who come near. */
const SCREEN_EVERY = 3;
const SCREENS_WITHIN = 16;
const TURNS_WITHIN = 9;
const AT_HAND = 12;
const RETURNS_WITHIN = ticks(150);
const GATHERS_AT = 36;
const GATHERING_DEPTH = 8;
const WAVE_EVERY = ticks(60);
const WAVE_LASTS = ticks(10);

/** Those who come back from a death would be picked off one by one, so they gather short of the fight and go in together. */
function awaitWave(soldier: Soldier, fight: Point): number | null {
  const { context, self, pilot } = soldier;
  const returning = context.tick - (pilot.deaths.at(-1) ?? Number.NEGATIVE_INFINITY) < RETURNS_WITHIN;
  const edge = GATHERS_AT - (self.id % GATHERING_DEPTH);
  const inPlace = within(self, fight, edge) && !within(self, fight, edge - GATHERING_DEPTH);
  return returning && inPlace && context.tick % WAVE_EVERY >= WAVE_LASTS
    ? (stepAside(soldier) ?? standGround(soldier))
    : null;
}

function besiege(soldier: Soldier, target: SeenStructure): number {
  const { context, self, siege, army, squad } = soldier;
  const isGate = target.structure === 'gate';
  const front = isGate ? faceOf(siege, context.map, target, 'outer', 3) : target;
  const near = within(self, front, AT_HAND);
  const through =
    isGate && target.open && near ? marchTo(soldier, faceOf(siege, context.map, target, 'inner', 3), 1) : null;
  const tiles = army.squads.indexOf(squad) % SCREEN_EVERY === SCREEN_EVERY - 1 ? SCREENS_WITHIN : TURNS_WITHIN;
  placeStoneNear(soldier, front);
  return (
    through ??
    tendWounded(soldier) ??
    skirmish(soldier, self, tiles) ??
    strikeBack(soldier) ??
    engage(soldier, enemyStoneNear(soldier, self, tiles)) ??
    (near ? engage(soldier, context.enemy(target.id)) : awaitWave(soldier, front)) ??
    marchTo(soldier, stationAt(soldier, front), 1) ??
    standGround(soldier)
  );
}

export function marchOnThroneRoom(soldier: Soldier): number {
  const [crown] = fittingsOf(soldier, 'crown');
  const portal = crown && soldier.side !== 'Defense' ? passageToward(soldier, crown) : undefined;
  return (
    strikeBack(soldier) ??
    (portal && awaitWave(soldier, portal)) ??
    (crown && marchTo(soldier, crown, 0)) ??
    standGround(soldier)
  );
}

/** One who has slipped through the wall that its squad is at, or whose work has just fallen, goes on to what comes next. */
export function assault(soldier: Soldier, kind: WorkKind, number: number): number {
  const { castle, self, siege } = soldier;
  const work = workOf(soldier, kind, number);
  const ward = wardAt(siege, self);
  const isWanted =
    work && (kind === 'statue' || ward < wardAt(siege, work) || wardAt(siege, work) < castle.front().wall);
  if (isWanted) return besiege(soldier, work);
  const { gates, barring } = castle.front(ward + 1);
  const next = nearest(self, gates) ?? barring;
  return next ? besiege(soldier, next) : marchOnThroneRoom(soldier);
}
