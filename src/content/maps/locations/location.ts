import type { Point } from '../../../kernel/geometry.ts';
import type { NpcPost, Spawn, Spot, Stop } from '../../world-map.ts';
import type { FieldPath } from '../map-error.ts';
import type { Trailhead } from '../outdoor/trails.ts';
import type { Setting } from './furnish.ts';

/** What one entry of a description adds to the map, besides ground and props. */
export interface Location {
  path: FieldPath;
  spots?: Spot[];
  stops?: Stop[];
  npcs?: NpcPost[];
  spawns?: Spawn[];
  /** Any other tile of it that people must be able to reach. */
  stands?: Point;
  setting?: Setting;
  trailhead?: Trailhead;
}

/** Toward the camera. */
export const FACING_OUT = 1;
