import type { Ground } from '../../looks.ts';
import type { Placement } from '../canvas.ts';

/** A map's land, given tile by tile. The lists run row by row. */
export interface Drawing {
  width: number;
  height: number;
  ground: Ground[];
  /** Impassable, whatever the ground and props. */
  blocked: boolean[];
  safe: boolean[];
  props: Placement[];
}
