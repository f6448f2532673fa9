// What a commander can do: choose a plan, give orders, and make or end truces.

import { removeFrom } from '../../../kernel/sorted.ts';
import type { Character } from '../../../protocol/bodies.ts';
import type { CheckResult, Rule } from '../../../sim/zone/commands/check.ts';
import type { Zone } from '../../../sim/zone/zone.ts';
import { plansOf } from '../protocol/army.ts';
import type { Side } from '../protocol/sides.ts';
import { noteTurningPoint } from '../record/notes.ts';
import { isAttack } from '../rules/sides.ts';
import { isBattleOn, sideOf } from '../zone/allegiance.ts';
import type { Castle } from '../zone/state.ts';
import { armyOf, commands, reviewArmies, takeUpPlan, tellSides } from './armies.ts';
import { frontIn } from './front.ts';
import { membersOf } from './state.ts';

interface Command {
  zone: Zone;
  castle: Castle;
  actor: Character;
  side: Side;
}

function asCommander(zone: Zone, actor: Character, rule: (command: Command) => CheckResult): CheckResult {
  const { castle } = zone;
  const side = sideOf(zone, actor);
  if (!castle) return 'not-at-castle';
  if (!side) return 'no-side';
  return commands(zone, actor) ? rule({ zone, castle, actor, side }) : 'not-commander';
}

export const choosePlan: Rule<'siege-plan'> = (zone, actor, { plan, reason = 'chosen' }) =>
  asCommander(zone, actor, ({ castle, side }) => {
    if (!plansOf(side).includes(plan)) return 'wrong-plan';
    if (castle.state.heldPlans[side]) return 'plan-held';
    return () => takeUpPlan(zone, castle, side, { plan, reason }, actor.name);
  });

export const giveOrder: Rule<'siege-order'> = (zone, actor, { order, x, y, squad: number }) =>
  asCommander(zone, actor, ({ castle, side }) => {
    const { armies, orders } = castle.state;
    const squad = number === undefined ? undefined : armies[side]?.squads[number - 1];
    if (number !== undefined && !squad) return 'unknown-squad';
    if (x >= zone.map.width || y >= zone.map.height) return 'blocked';
    return () => {
      const given = order && { order, x, y, by: actor.name };
      if (squad) squad.order = given;
      else {
        for (const each of armies[side]?.squads ?? []) each.order = null;
        if (given) orders[side] = given;
        else delete orders[side];
      }
      reviewArmies(zone, castle);
      tellSides(zone, [side], {
        type: 'SIEGE_ORDER',
        actor: actor.name,
        side,
        order,
        x,
        y,
        ...(squad && { squad: number }),
      });
      for (const to of squad?.members ?? membersOf(armyOf(castle, side))) zone.notices.push({ type: 'ordered', to });
    };
  });

function offerTruce({ zone, castle, actor, side }: Command, other: Side): void {
  const [ours, theirs] = [armyOf(castle, side), armyOf(castle, other)];
  const isAccepted = theirs.offers.includes(side);
  if (isAccepted) {
    removeFrom(theirs.offers, side);
    ours.truces.push(other);
    theirs.truces.push(side);
    ours.enemies = ours.enemies.filter((enemy) => enemy !== other);
    theirs.enemies = theirs.enemies.filter((enemy) => enemy !== side);
    noteTurningPoint(zone, actor, { kind: 'truce', other });
  } else ours.offers.push(other);
  tellSides(zone, [side, other], {
    type: 'SIEGE_TRUCE',
    actor: actor.name,
    side,
    other,
    change: isAccepted ? 'made' : 'offered',
  });
}

function endTruce({ zone, castle, actor, side }: Command, other: Side): void {
  const [ours, theirs] = [armyOf(castle, side), armyOf(castle, other)];
  const isBetrayal = ours.truces.includes(other) && isBattleOn(zone) && frontIn(castle).barring !== undefined;
  for (const [army, without] of [
    [ours, other],
    [theirs, side],
  ] as const) {
    army.truces = army.truces.filter((each) => each !== without);
    army.offers = army.offers.filter((each) => each !== without);
    if (isBetrayal) army.enemies.push(without);
  }
  tellSides(zone, [side, other], {
    type: 'SIEGE_TRUCE',
    actor: actor.name,
    side,
    other,
    change: isBetrayal ? 'betrayed' : 'ended',
  });
  if (!isBetrayal) return;
  noteTurningPoint(zone, actor, { kind: 'betrayal', other });
  zone.outbox.messages.push({ type: 'truce-betrayed', by: ours.guild, of: theirs.guild });
}

export const changeTruce: Rule<'siege-truce'> = (zone, actor, { side: other, keep }) =>
  asCommander(zone, actor, (command) => {
    const { armies } = command.castle.state;
    const [ours, theirs] = [armies[command.side], armies[other]];
    if (!isAttack(command.side)) return 'not-attacker';
    if (other === command.side) return 'friendly';
    if (!Object.values(zone.state.siegeStatus.sides).includes(other)) return 'empty-side';
    const isBound = [...(ours?.truces ?? []), ...(ours?.offers ?? [])].includes(other);
    if (keep) return isBound ? 'has-truce' : () => offerTruce(command, other);
    return isBound || theirs?.offers.includes(command.side) ? () => endTruce(command, other) : 'no-truce';
  });
