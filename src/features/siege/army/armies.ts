// Keeping each side's squads, reports and jobs up to date.

import type { Character } from '../../../protocol/bodies.ts';
import type { GameEvent } from '../../../protocol/events.ts';
import type { Zone } from '../../../sim/zone/zone.ts';
import { announce } from '../../../sim/zone/zone.ts';
import type { Plan } from '../protocol/army.ts';
import type { Side } from '../protocol/sides.ts';
import { SIDES } from '../protocol/sides.ts';
import { endApproach, notePlan } from '../record/notes.ts';
import { isCommander } from '../rules/sides.ts';
import { fightsWithGuild, isBattleOn, sideOf } from '../zone/allegiance.ts';
import type { Castle } from '../zone/state.ts';
import { deploy } from './deploy.ts';
import type { Front } from './front.ts';
import { frontIn, progressAt } from './front.ts';
import { groupsIn, reportSightings } from './sightings.ts';
import { callRoll, fillSquads, formSquads } from './squads.ts';
import type { Approach, Army } from './state.ts';
import { armiesIn, membersOf, newArmy } from './state.ts';

function fightersOf(zone: Zone, side: Side): Character[] {
  return zone.state.characters.filter((character) => sideOf(zone, character) === side);
}

export function commands(zone: Zone, character: Character): boolean {
  return isCommander(character) && fightsWithGuild(zone, character);
}

export function armyOf({ state }: Castle, side: Side): Army {
  const army = state.armies[side] ?? newArmy(side, state.heldPlans[side]);
  state.armies[side] = army;
  return army;
}

export function tellSides(zone: Zone, sides: readonly Side[], event: GameEvent): void {
  const ids = sides.flatMap((side) => fightersOf(zone, side)).map(({ id }) => id);
  announce(zone, event, { kind: 'characters', ids });
}

function enrol(zone: Zone, army: Army, fighters: readonly Character[]): void {
  army.commanders = fighters.filter((fighter) => commands(zone, fighter)).map(({ id }) => id);
  army.guild = fighters.find((fighter) => fightsWithGuild(zone, fighter))?.badge?.alliance ?? army.guild;
  // Squads are formed anew as they gather, until the battle begins or one of them is given an order.
  const isGathering = !isBattleOn(zone) && army.squads.every(({ order }) => !order);
  if (army.squads.length === 0 || (isGathering && membersOf(army).length !== fighters.length))
    army.squads = formSquads(zone, fighters);
  else fillSquads(army, fighters);
  callRoll(zone, army);
}

function beginApproach(zone: Zone, { siege }: Castle, front: Front): Approach {
  const since = zone.tick;
  return {
    wall: front.wall,
    gate: 0,
    decoy: 0,
    waitingSince: since,
    isCommitted: false,
    since,
    progress: progressAt(siege, front, front.wall),
  };
}

/** In Ready and Start, as often as sides report what they see, and after each command. */
export function reviewArmies(zone: Zone, castle: Castle): void {
  const [front, groups] = [frontIn(castle), groupsIn(zone, castle.siege)];
  for (const side of SIDES) {
    const fighters = fightersOf(zone, side);
    const isNew = !castle.state.armies[side];
    if (fighters.length === 0 && isNew) continue;
    const army = armyOf(castle, side);
    enrol(zone, army, fighters);
    if (isNew) notePlan(zone, castle, side);
    if (isBattleOn(zone)) reportSightings(army, side, groups, zone.tick);
    if (army.approach?.wall !== front.wall) endApproach(zone, castle, side);
    army.approach ??= beginApproach(zone, castle, front);
    // No plan moves on before the battle.
    if (!isBattleOn(zone)) army.approach.waitingSince = zone.tick;
    deploy(zone, castle, side, army, front);
  }
}

export function takeUpPlan(
  zone: Zone,
  castle: Castle,
  side: Side,
  choice: Pick<Army, 'plan' | 'reason'>,
  actor: string,
): void {
  endApproach(zone, castle, side);
  const army = Object.assign(armyOf(castle, side), choice, { chosenAt: zone.tick, chosenFor: frontIn(castle).wall });
  delete castle.state.orders[side];
  for (const squad of army.squads) squad.order = null;
  reviewArmies(zone, castle);
  notePlan(zone, castle, side);
  tellSides(zone, [side], { type: 'SIEGE_PLAN', actor, side, ...choice });
}

/** At the start of the battle, and after a capture. */
export function openBattle(zone: Zone, castle: Castle): void {
  for (const army of Object.values(castle.state.armies)) army.approach = null;
  reviewArmies(zone, castle);
  for (const [side, { plan, reason }] of armiesIn(castle.state.armies)) {
    notePlan(zone, castle, side);
    // A commander's choice has been announced already.
    if (reason === 'default' || reason === 'operator')
      tellSides(zone, [side], { type: 'SIEGE_PLAN', actor: '', side, plan, reason });
  }
}

/** The operator's. It lasts from battle to battle; null ends it. */
export function holdToPlan(zone: Zone, castle: Castle, side: Side, plan: Plan | null): void {
  const { heldPlans, armies } = castle.state;
  const army = armies[side];
  if (plan) heldPlans[side] = plan;
  else delete heldPlans[side];
  if (army && plan) takeUpPlan(zone, castle, side, { plan, reason: 'operator' }, '');
  else if (army) army.chosenFor = -1;
}
