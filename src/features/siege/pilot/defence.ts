// A defender's stand: before the outermost whole wall, then at the barring statue, then in the throne room.
import { within } from '../../../kernel/geometry.ts';
import { healthShare } from '../../../rules/condition.ts';
import { line } from '../../../sim/bots/pilot/social/speech.ts';
import type { SeenStructure } from '../../../sim/zone/views/bot-context.ts';
import { wardAt } from '../rules/sides.ts';
import { sideSeenBy } from '../zone/castle-context.ts';
import { callOut, plantLifeStone } from './command.ts';
import { barringStatue, faceOf, fittingsOf, frontGates, isInThroneRoom, type Soldier } from './field.ts';
import { workMachine } from './gunnery.ts';
import { foesNear, hold, marchTo, standGround, strikeBack } from './melee.ts';
import { contestThroneRoom } from './throne-room.ts';

const HOLDS_WITHIN = 13;
/** A gatekeeper shuts the gate when a foe is this near to it, and keeps it open for friends who are. */
const WATCHES_WITHIN = 19;
/** Below this share of health, a gate draws every squad. */
const IN_DANGER = 0.6;

export function ownGate(soldier: Soldier): SeenStructure | undefined {
  const gates = frontGates(soldier);
  return gates[soldier.squad % gates.length];
}

/** Squads share out the gates that are being struck, unless one is about to fall. */
function gateToHold(soldier: Soldier): SeenStructure | undefined {
  const { context, squad } = soldier;
  const struck = frontGates(soldier).filter(({ fightingUntil }) => context.tick < fightingUntil);
  const [failing] = struck.filter((gate) => healthShare(gate) < IN_DANGER).sort((a, b) => a.health - b.health);
  return failing ?? struck[squad % struck.length] ?? ownGate(soldier);
}

/** Null once its gate is shut on the enemy, when it is of more use in the fight. */
function keepGate(soldier: Soldier, gate: SeenStructure): number | null {
  const { context, self, siege, side } = soldier;
  const lever = fittingsOf(soldier, 'lever').find(({ number }) => number === gate.number);
  const pressed = frontGates(soldier).some(({ fightingUntil }) => context.tick < fightingUntil);
  if (!lever || (!gate.open && (pressed || healthShare(gate) < 1))) return null;
  const march = marchTo(soldier, lever, 2);
  if (march !== null || !within(self, lever, 2)) return march;
  const outside = context
    .charactersNear(WATCHES_WITHIN, gate)
    .filter((other) => wardAt(siege, other) < wardAt(siege, gate));
  const open =
    !pressed &&
    outside.some((other) => sideSeenBy(context, other) === side) &&
    foesNear(soldier, gate, WATCHES_WITHIN).length === 0;
  if (open !== gate.open) context.send({ type: 'lever' });
  return 5;
}

export function defence(soldier: Soldier): number {
  const { self, siege, special, squad, castle } = soldier;
  const statue = barringStatue(soldier);
  const contested = fittingsOf(soldier, 'switch').some(
    (fitting) => (castle.holderOf(fitting)?.side ?? 'Defense') !== 'Defense',
  );
  const gates = frontGates(soldier);
  const [crown] = fittingsOf(soldier, 'crown');
  if (crown && (contested || (!statue && gates.length === 0))) {
    callOut(soldier, line('answer.siege.clear-switches'));
    if (isInThroneRoom(soldier, self)) return contestThroneRoom(soldier);
    return strikeBack(soldier) ?? marchTo(soldier, crown, 0) ?? standGround(soldier);
  }
  const gate = gateToHold(soldier);
  const post = gate ? faceOf(soldier, gate, 'outer', 3) : (statue ?? self);
  const ward = siege.wards[wardAt(siege, post)];
  if (ward) callOut(soldier, line('answer.siege.fall-back', { place: ward.name }));
  if (within(self, post, HOLDS_WITHIN)) plantLifeStone(soldier);
  const kept = special === 'gatekeeper' ? gates[squad] : undefined;
  return (
    (special === 'gunner' ? workMachine(soldier, post) : null) ??
    (kept ? keepGate(soldier, kept) : null) ??
    hold(soldier, post, HOLDS_WITHIN)
  );
}
