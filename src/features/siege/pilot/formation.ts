// Where each member of a squad stands.
import type { Role } from '../../../content/schema/classes.ts';
import type { Point } from '../../../kernel/geometry.ts';
import { within } from '../../../kernel/geometry.ts';
import { ticks } from '../../../kernel/time.ts';
import { NOBODY } from '../../../protocol/bodies.ts';
import { roleOf } from '../../../rules/builds.ts';
import type { Bot } from '../../../sim/bots/pilot/bot.ts';
import { inwardOf } from '../rules/front.ts';
import type { Soldier } from './field.ts';

/** Tiles toward the enemy from the squad's place. */
const AHEAD: Record<Role, number> = { tank: 1, damage: 0, healer: -2 };
/** Squads with the same job stand side by side, and then in further rows. */
const LANES = [0, -5, 5];
const ROW_TILES = 4;
const SHELLED_WITHIN = 8;
const STAYS_SPREAD = ticks(20);

/** Its own tile near a point, the same each time, so that a crowd stands spread out and still. */
export function stationNear({ context, self }: Bot, centre: Point, tiles: number): Point {
  const span = 2 * tiles + 1;
  const tile = { x: centre.x + (self.id % span) - tiles, y: centre.y + (Math.floor(self.id / span) % span) - tiles };
  return context.navigator.connected(centre, tile) ? tile : { x: centre.x, y: centre.y };
}

export function watchForShots({ castle, context, self, pilot }: Soldier): void {
  if (castle.enemyShots.some((shot) => within(self, shot, SHELLED_WITHIN)))
    pilot.shelledUntil = context.tick + STAYS_SPREAD;
}

export function isShelled({ context, pilot }: Soldier): boolean {
  return context.tick < pilot.shelledUntil;
}

/** One step in the direction that its side faces. */
export function forwardOf({ siege, side }: Soldier): Point {
  const { x, y } = inwardOf(siege);
  return side === 'Defense' ? { x: -x, y: -y } : { x, y };
}

/** Its tile in the squad's line at a place: tanks ahead and healers behind, and twice as far apart under fire. */
export function stationAt(soldier: Soldier, place: Point): Point {
  const { context, self, army, squad, seat } = soldier;
  const lane = army.squads.filter(({ job }) => job.x === squad.job.x && job.y === squad.job.y).indexOf(squad);
  const ahead = AHEAD[roleOf(context.content, self)] - ROW_TILES * (Math.floor(lane / LANES.length) % LANES.length);
  // From the middle outward, so that the leader has the middle.
  const file = seat % 2 === 0 ? seat / 2 : -(seat + 1) / 2;
  const aside = (LANES[lane % LANES.length] ?? 0) + file * (isShelled(soldier) ? 2 : 1);
  const { x, y } = forwardOf(soldier);
  const tile = { x: place.x + x * ahead + y * aside, y: place.y + y * ahead + x * aside };
  return context.navigator.connected(place, tile) ? tile : stationNear(soldier, place, 2);
}

/** What the first of its squad who is in the fight is striking. */
export function squadsTarget({ context, squad }: Soldier): number {
  for (const id of squad.members) {
    const member = context.see(id);
    if (member?.life === 'alive' && context.see(member.target)?.kind === 'character') return member.target;
  }
  return NOBODY;
}
