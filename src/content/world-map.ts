import type { Point } from '../kernel/geometry.ts';
import type { PropKind, Theme } from './looks.ts';
import type { Difficulty } from './schema/instances.ts';

export const MAX_MAP_SIDE = 256;

/** Bits of a map's `flags`. */
export const BLOCKED = 1;
export const OPAQUE = 2;
export const SAFE = 4;
export const ROAD = 8;
export const WATER = 16;
/** A cliff, a tower or a no-fly area. */
export const NO_FLY = 32;

export const MAP_KINDS = ['capital', 'wild', 'castle', 'arena', 'dungeon', 'raid'] as const;
export type MapKind = (typeof MAP_KINDS)[number];

/** What a spot is good for. Bots look for spots by kind. */
export const SPOT_KINDS = [
  'square',
  'inn',
  'tavern',
  'market',
  'workshop',
  'dummies',
  'campfire',
  'fishing',
  'sight',
  'hunting',
  'lair',
  'patrol',
  'rally',
] as const;
export type SpotKind = (typeof SPOT_KINDS)[number];

/** Lowest and highest, both included. */
export type LevelRange = [number, number];

/** A named area. Its centre is walkable; that of a fishing spot is next to water. */
export interface Spot extends Point {
  id: string;
  name: string;
  kind: SpotKind;
  radius: number;
  /** The levels of the monsters at a hunting spot or lair. */
  levels: LevelRange | null;
}

/** Stands with the lowest corner of its footprint on x, y. Its front looks along +y, or along +x when turned. */
export interface Prop extends Point {
  kind: PropKind;
  /** Any whole number from 0; the client derives colour and shape from it. */
  variant: number;
  /** Swaps width and depth. */
  turned: boolean;
}

export interface NpcPost extends Point {
  npc: string;
  facing: number;
}

/** `count` monsters that live within `radius` tiles. */
export interface Spawn extends Point {
  monster: string;
  count: number;
  radius: number;
  levels: LevelRange;
  /** In a dungeon or raid, the pack that it belongs to. A pack fights together; they are numbered from 0 along the way. */
  pack?: number;
}

export interface ResourceNode extends Point {
  resource: string;
}

/** One end of a link between maps, on a walkable tile. */
export interface Stop extends Point {
  id: string;
  /** Where a ferry or taxi leaves the map: over open water for a ferry, at the edge for a taxi. */
  away: Point;
}

/** Tiles are stored row by row: the tile at x, y has the index `y * width + x`. */
export interface Terrain {
  width: number;
  height: number;
  flags: Uint8Array;
}

export interface WorldMap extends Terrain {
  id: string;
  name: string;
  kind: MapKind;
  /** A faction's id, `neutral`, or `contested`, where the factions may fight outside safe tiles. */
  territory: string;
  levels: LevelRange | null;
  theme: Theme;
  ground: Uint8Array;
  props: Prop[];
  entry: Point;
  /** At least one. */
  graveyards: Point[];
  spots: Spot[];
  npcs: NpcPost[];
  spawns: Spawn[];
  nodes: ResourceNode[];
  stops: Stop[];
  /** At least one for a dungeon or raid, of which each group gets its own copy; otherwise none. */
  difficulties: Difficulty[];
}

export const CONTESTED = 'contested';
export const NEUTRAL = 'neutral';

export function isInstance(map: Pick<WorldMap, 'kind'>): boolean {
  return map.kind === 'dungeon' || map.kind === 'raid';
}
