// A zone as the observatory's map draws it.

import { sideOf } from '../../features/siege/index.ts';
import type { Body } from '../../protocol/bodies.ts';
import { positionOn } from '../../rules/rides.ts';
import type { Feature } from '../../sim/feature.ts';
import { nameOf } from '../../sim/zone/combat/sides.ts';
import type { Fighter } from '../../sim/zone/state.ts';
import type { Zone } from '../../sim/zone/zone.ts';
import type { Figure, ZoneReport } from './protocol.ts';

/** A zone cannot tell who is a bot, so it says that nobody is. */
export type Figures = Omit<ZoneReport, 'zone'>;

function healthOf({ life, health, maxHealth }: Body): number {
  return life === 'alive' ? Math.ceil((100 * health) / maxHealth) / 100 : 0;
}

function figureOf(zone: Zone, fighter: Fighter): Figure {
  const { id, x, y, level } = fighter;
  const spotted = { id, x, y, name: nameOf(zone, fighter), health: healthOf(fighter) };
  if (fighter.kind === 'structure') return { kind: fighter.structure, ...spotted, open: fighter.open };
  if (fighter.kind !== 'character') return { kind: fighter.kind, ...spotted, level };
  return {
    kind: 'character',
    ...spotted,
    ...(fighter.ride && positionOn(fighter.ride, zone.tick)),
    level,
    faction: fighter.faction,
    side: sideOf(zone, fighter),
    bot: false,
  };
}

/** Everyone in it, of every phase. */
export function figuresOf(zone: Zone, chosen: number): Figures {
  const { characters, monsters, pets, castle } = zone.state;
  const living = [...monsters, ...pets].filter(({ life }) => life === 'alive');
  const { width } = zone.map;
  const path = zone.bodies.character(chosen)?.path.toReversed() ?? [];
  return {
    map: zone.map.id,
    figures: [...(castle?.structures ?? []), ...living, ...characters].map((fighter) => figureOf(zone, fighter)),
    path: path.map((tile) => ({ x: tile % width, y: Math.floor(tile / width) })),
  };
}

export const OBSERVATORY: Feature = {
  name: 'observatory',
  version: 1,
  queries: { figures: ({ zone }, chosen) => figuresOf(zone, chosen) },
};

declare module '../../sim/extensions.ts' {
  interface FeatureQueries {
    figures: [chosen: number, Figures];
  }
}
