// An attacker's way to the crown: a gate of each wall, the barring statue, and the throne room.

import { distance, type Point, within } from '../../../kernel/geometry.ts';
import { ticks } from '../../../kernel/time.ts';
import { line } from '../../../sim/bots/pilot/social/speech.ts';
import type { SeenStructure } from '../../../sim/zone/views/bot-context.ts';
import { SIDES } from '../protocol.ts';
import { wardAt } from '../rules/sides.ts';
import { callOut, plantLifeStone } from './command.ts';
import { barringStatue, faceOf, fittingsOf, frontGates, isInThroneRoom, type Soldier, stationNear } from './field.ts';
import { workMachine } from './gunnery.ts';
import { engage, marchTo, skirmish, standGround, stepAside, strikeBack, tendWounded } from './melee.ts';
import { passageToward } from './passages.ts';
import { contestThroneRoom } from './throne-room.ts';

/** Every third squad goes after the defenders. The others turn from their work only for those who come near. */
const SCREEN_EVERY = 3;
const SCREENS_WITHIN = 16;
const TURNS_WITHIN = 9;
const AT_HAND = 12;
/** A side gives up its own gate for another that has this much less to break. */
const WORTH_CHANGING = 0.7;
const RETURNS_WITHIN = ticks(150);
const GATHERS_AT = 36;
const GATHERING_DEPTH = 8;
const WAVE_EVERY = ticks(60);
const WAVE_LASTS = ticks(10);

export function chosenGate(soldier: Soldier): SeenStructure | undefined {
  const { siege, self, side } = soldier;
  const gates = frontGates(soldier, wardAt(siege, self) + 1);
  const own = gates[(SIDES.indexOf(side) - 1) % gates.length];
  const toil = (gate: SeenStructure): number =>
    gate.health * (siege.blows.halvingDefense + gate.defense) * (gate === own ? WORTH_CHANGING : 1);
  return gates.sort((a, b) => toil(a) - toil(b) || distance(self, a) - distance(self, b))[0];
}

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
  const { context, self, squad } = soldier;
  const front = target.structure === 'gate' ? faceOf(soldier, target, 'outer', 3) : target;
  const near = within(self, front, AT_HAND);
  if (near) plantLifeStone(soldier);
  const screens = squad % SCREEN_EVERY === SCREEN_EVERY - 1;
  return (
    tendWounded(soldier) ??
    skirmish(soldier, self, screens ? SCREENS_WITHIN : TURNS_WITHIN) ??
    strikeBack(soldier) ??
    (near ? engage(soldier, context.enemy(target.id)) : awaitWave(soldier, front)) ??
    marchTo(soldier, stationNear(soldier, front, 5), 2) ??
    standGround(soldier)
  );
}

export function assault(soldier: Soldier): number {
  const { self, siege, special } = soldier;
  if (isInThroneRoom(soldier, self)) return contestThroneRoom(soldier);
  const gate = chosenGate(soldier);
  if (gate) {
    callOut(soldier, line('answer.siege.gate', { place: siege.wards[wardAt(siege, gate)]?.name ?? '' }));
    const ajar = gate.open && within(self, gate, AT_HAND);
    return (
      (special === 'gunner' ? workMachine(soldier, gate) : null) ??
      (ajar ? marchTo(soldier, faceOf(soldier, gate, 'inner', 3), 1) : null) ??
      besiege(soldier, gate)
    );
  }
  const statue = barringStatue(soldier);
  callOut(soldier, line(statue ? 'answer.siege.statue' : 'answer.siege.throne'));
  if (statue) return besiege(soldier, statue);
  const [crown] = fittingsOf(soldier, 'crown');
  const portal = crown && passageToward(soldier, crown);
  return (
    strikeBack(soldier) ??
    (portal && awaitWave(soldier, portal)) ??
    (crown && marchTo(soldier, crown, 0)) ??
    standGround(soldier)
  );
}
