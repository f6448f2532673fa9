// A commander's map and orders.
import type { Point } from '../../../kernel/geometry.ts';
import type { Rule } from '../../../sim/zone/commands/check.ts';
import { announce, type Zone } from '../../../sim/zone/zone.ts';
import { isCommander } from '../rules/sides.ts';
import { fightsWithGuild, sideOf } from './allegiance.ts';
import type { CastleState } from './state.ts';

const MOST_SIGHTINGS = 1000;

export const giveOrder: Rule<'siege-order'> = (zone, actor, { order, x, y }) => {
  const { castle } = zone;
  const side = sideOf(zone, actor);
  if (!castle) return 'not-at-castle';
  if (!side) return 'no-side';
  if (!isCommander(actor) || !fightsWithGuild(zone, actor)) return 'not-commander';
  if (x >= zone.map.width || y >= zone.map.height) return 'blocked';
  return () => {
    if (order) castle.state.orders[side] = { order, x, y, by: actor.name };
    else delete castle.state.orders[side];
    const ids = zone.state.characters.filter((other) => sideOf(zone, other) === side).map(({ id }) => id);
    announce(zone, { type: 'SIEGE_ORDER', actor: actor.name, side, order, x, y }, { kind: 'characters', ids });
    for (const to of ids) zone.notices.push({ type: 'ordered', to });
  };
};

export function sightingsIn(zone: Zone): CastleState['sightings'] {
  const sightings: CastleState['sightings'] = {};
  for (const character of zone.state.characters) {
    const side = character.life === 'alive' ? sideOf(zone, character) : null;
    if (!side) continue;
    const seen: Point[] = sightings[side] ?? [];
    sightings[side] = seen;
    if (seen.length < MOST_SIGHTINGS) seen.push({ x: character.x, y: character.y });
  }
  return sightings;
}
