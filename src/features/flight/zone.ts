// Free flight. A flier walks the sky's terrain, and can neither fight nor be fought.
import { within } from '../../kernel/geometry.ts';
import { skyOver } from '../../nav/air.ts';
import { isOpen, nearestTile } from '../../nav/grid.ts';
import { standDown } from '../../rules/condition.ts';
import { type Rule, unableToWork } from '../../sim/zone/commands/check.ts';
import { dismissPet } from '../../sim/zone/creatures/pet-keeping.ts';
import { alight } from '../../sim/zone/movement/rides.ts';
import { linger } from '../../sim/zone/movement/walking.ts';
import { hasOpenSky, lackForFlight } from './rules.ts';

const TAKE_OFF_SECONDS = 1;
/** It may set down this far from where it hovers. */
const LANDING_TILES = 2;

export const mount: Rule<'mount'> = (zone, actor) => {
  const refusal = unableToWork(zone, actor) ?? lackForFlight(zone.content, actor);
  if (refusal) return refusal;
  if (!hasOpenSky(zone.map) || !isOpen(skyOver(zone.map).map, actor.x, actor.y)) return 'no-fly';
  return () => {
    standDown(actor);
    dismissPet(zone, actor);
    actor.task = null;
    actor.pose = 'stand';
    actor.flying = true;
    linger(zone, actor, TAKE_OFF_SECONDS);
  };
};

export const land: Rule<'land'> = (zone, actor) => {
  if (!actor.flying) return 'not-flying';
  // Nobody lands where they could not walk away from.
  const ground = nearestTile(
    zone.map,
    actor,
    (x, y) => zone.navigator.connected(zone.map.entry, { x, y }),
    LANDING_TILES,
  );
  if (!ground || !within(actor, ground, LANDING_TILES + 1)) return 'no-landing';
  return () => alight(zone, actor);
};
