// The fight for the switches and the crown, for either side.

import { centreOf, nearest, withinSquare } from '../../../kernel/geometry.ts';
import type { Side } from '../protocol/sides.ts';
import { ATTACKING_SIDES, SIDES } from '../protocol/sides.ts';
import { sideSeenBy } from '../zone/castle-context.ts';
import type { Fitting } from '../zone/fittings.ts';
import type { Soldier } from './field.ts';
import { fittingsOf, isInThroneRoom } from './field.ts';
import { stationNear } from './formation.ts';
import { engage, hold, marchTo, standGround, tendWounded } from './melee.ts';

const GUARDS_WITHIN = 9;
/** The leaders of so many squads may stand in for the master. */
const DEPUTIES = 3;
const ROOM_TILES = 24;
const ENOUGH_TO_CAPTURE = 3;

function isOurs({ castle, side }: Soldier, fitting: Fitting): boolean {
  return castle.holderOf(fitting)?.side === side;
}

/** Steps onto it, or strikes whoever else is on it. */
function seize(soldier: Soldier, fitting: Fitting): number {
  const { context, self, castle } = soldier;
  const holder = castle.holderOf(fitting);
  const rival = holder && holder.side !== soldier.side ? context.enemy(holder.id) : undefined;
  if (rival) return tendWounded(soldier) ?? engage(soldier, rival) ?? standGround(soldier);
  return (
    (withinSquare(self, fitting, fitting.kind.reach) ? null : marchTo(soldier, fitting, 0)) ?? standGround(soldier)
  );
}

/** The master goes to the crown. A deputy does if the crown is free to take and the master is not in the room. */
function isBearer(soldier: Soldier): boolean {
  const { context, self, castle, side, army, squad, seat } = soldier;
  if (self.badge?.rank === 'master') return true;
  if (castle.sideAtSwitches !== side || seat > 0 || army.squads.indexOf(squad) > DEPUTIES) return false;
  return !context
    .charactersNear(ROOM_TILES)
    .some(
      (other) =>
        other.badge?.rank === 'master' &&
        other.life === 'alive' &&
        sideSeenBy(context, other) === side &&
        isInThroneRoom(soldier, other),
    );
}

/**
 * Three sides that all reach for the switches only hand the room to the defenders. So a side that is behind sees to
 * those first, and turns on its rival when there are none. A person on the crown is always backed.
 */
function defendersFirst(soldier: Soldier, crown: Fitting): number | null {
  const { context, self, castle, side } = soldier;
  const own = castle.progress[side] ?? 0;
  const bearer = castle.holderOf(crown);
  if (side === 'Defense' || (bearer?.side === side && !soldier.peer(bearer.id))) return null;
  if (ATTACKING_SIDES.every((rival) => (castle.progress[rival] ?? 0) <= own)) return null;
  const defenders = context
    .charactersNear(ROOM_TILES)
    .filter((other) => other.life === 'alive' && sideSeenBy(context, other) === 'Defense');
  if (defenders.length === 0) return null;
  if (isHolding(soldier)) return marchTo(soldier, centreOf(soldier.siege.throneRoom), 2);
  return tendWounded(soldier) ?? engage(soldier, nearest(self, defenders));
}

/** Sides under a truce cannot push each other off a switch. So the one that is behind, or else the later one, guards the other. */
function backPartner(soldier: Soldier): number | null {
  const { context, self, castle, side, army, siege } = soldier;
  if (army.truces.length === 0) return null;
  const lead = (each: Side): number => (castle.progress[each] ?? 0) * SIDES.length - SIDES.indexOf(each);
  const present = context
    .charactersNear(ROOM_TILES)
    .filter((other) => other.life === 'alive' && isInThroneRoom(soldier, other));
  const isBacked = (partner: Side): boolean =>
    lead(partner) > lead(side) &&
    present.filter((other) => sideSeenBy(context, other) === partner).length >= ENOUGH_TO_CAPTURE;
  if (!army.truces.some(isBacked)) return null;
  const middle = stationNear(soldier, centreOf(siege.throneRoom), 4);
  const enemy = isHolding(soldier)
    ? undefined
    : nearest(
        self,
        present.filter(({ id }) => context.enemy(id)),
      );
  return tendWounded(soldier) ?? engage(soldier, enemy) ?? marchTo(soldier, middle, 1) ?? standGround(soldier);
}

export function isHolding(soldier: Soldier): boolean {
  const { castle, self } = soldier;
  return [...fittingsOf(soldier, 'switch'), ...fittingsOf(soldier, 'crown')].some(
    (fitting) => castle.holderOf(fitting)?.id === self.id,
  );
}

export function contestThroneRoom(soldier: Soldier): number {
  const { castle, side, army, squad, seat } = soldier;
  const file = army.squads.indexOf(squad) + seat;
  const switches = fittingsOf(soldier, 'switch');
  const [crown] = fittingsOf(soldier, 'crown');
  const yielding = backPartner(soldier) ?? (crown ? defendersFirst(soldier, crown) : null);
  if (yielding !== null) return yielding;
  if (isHolding(soldier)) return standGround(soldier);
  if (crown && side !== 'Defense' && !isOurs(soldier, crown) && isBearer(soldier)) return seize(soldier, crown);
  const own = switches[file % switches.length];
  const wanted = own && !isOurs(soldier, own) ? own : switches.find((other) => !isOurs(soldier, other));
  if (wanted) return seize(soldier, wanted);
  // With the switches theirs, every other one clears the crown.
  if (crown && file % 4 < 2 && castle.holderOf(crown) && !isOurs(soldier, crown)) return seize(soldier, crown);
  return own ? hold(soldier, own, GUARDS_WITHIN) : standGround(soldier);
}
