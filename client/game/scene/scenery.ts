import { PROP_SHAPES } from '../../../src/content/looks.ts';
import type { Prop } from '../../../src/content/world-map.ts';
import type { Point } from '../../../src/kernel/geometry.ts';
import type { MapView } from '../../../src/protocol/wire.ts';
import { propCentre, tileToPixel } from '../../art/projection.ts';
import { JOINING_PROPS, JOINS, type PropSubject, subjectKey } from '../../art/subjects.ts';
import { approach } from './brush.ts';
import type { Footprint } from './depth.ts';
import type { Exhibit, Gallery } from './gallery.ts';
import { type Box, boxOf, contains, overlap } from './paint.ts';
import { covers } from './silhouette.ts';

/** Something upright, ready to be drawn. */
export interface Standing {
  exhibit: Exhibit;
  pixel: Point;
  depth: number;
  alpha: number;
  /** Moves the body down, and not its shadow. */
  sink?: number;
}

/** A point in the world's pixels that props must not hide. */
export interface Sightline extends Point {
  depth: number;
}

interface Placed {
  subject: PropSubject;
  key: string;
  pixel: Point;
  footprint: Footprint;
  depth: number;
  alpha: number;
}

/** How far outside the view a prop may stand and still reach into it, in pixels. */
const REACH = { above: 140, beside: 300, below: 460 };
const FADED = 0.35;
const FADE_SECONDS = 0.3;
/** Props lower than this many pixels hide nobody. */
const TALL = 70;

function place(map: MapView, owner: string): Placed[] {
  const joining = new Set(
    map.props.filter(({ kind }) => JOINING_PROPS.has(kind)).map(({ kind, x, y }) => `${kind} ${x} ${y}`),
  );
  const neighboursOf = ({ kind, x, y }: Prop): number => {
    const bit = (dx: number, dy: number, join: number): number =>
      joining.has(`${kind} ${x + dx} ${y + dy}`) ? join : 0;
    return bit(1, 0, JOINS.plusX) | bit(0, 1, JOINS.plusY) | bit(-1, 0, JOINS.minusX) | bit(0, -1, JOINS.minusY);
  };
  return map.props.map((prop) => {
    const { kind, variant, turned } = prop;
    const neighbours = JOINING_PROPS.has(kind) ? neighboursOf(prop) : 0;
    const subject: PropSubject = { kind: 'prop', prop: kind, variant, turned, theme: map.theme, owner, neighbours };
    const { x, y } = propCentre(prop);
    // Whoever stands on a bench or in a portal is drawn over it.
    const depth = x + y - (PROP_SHAPES[kind].blocks === 'nothing' ? 0.5 : 0);
    const footprint = { x, y, halfX: x - prop.x + 0.5, halfY: y - prop.y + 0.5 };
    return { subject, key: subjectKey(subject), pixel: tileToPixel(x, y), footprint, depth, alpha: 1 };
  });
}

/** A map's props. */
export class Scenery {
  /** The long buildings near the view, as of the last `standing`. */
  buildings: Footprint[] = [];
  /** How many props near the view are not baked yet. */
  missing = 0;
  readonly #props: Placed[];

  constructor(map: MapView, owner: string) {
    this.#props = place(map, owner);
  }

  standing(gallery: Gallery, view: Box, sightlines: Sightline[], seconds: number): Standing[] {
    const { above, beside, below } = REACH;
    const near = {
      x: view.x - beside,
      y: view.y - above,
      width: view.width + 2 * beside,
      height: view.height + above + below,
    };
    const standing: Standing[] = [];
    this.buildings = [];
    this.missing = 0;
    for (const prop of this.#props) {
      const { pixel, footprint, depth } = prop;
      if (!contains(near, pixel.x, pixel.y)) continue;
      const inView = contains(view, pixel.x, pixel.y);
      const exhibit = gallery.get(prop.subject, inView ? 'now' : 'soon', prop.key);
      if (!exhibit) {
        if (inView) this.missing++;
        continue;
      }
      const { body, shadow } = exhibit;
      if (![body, shadow].some((picture) => picture && overlap(view, boxOf(picture, pixel.x, pixel.y)))) continue;
      if (footprint.halfX !== footprint.halfY) this.buildings.push(footprint);
      const hides = -body.y > TALL && sightlines.some((point) => point.depth < depth && covers(body, pixel, point));
      prop.alpha = approach(prop.alpha, hides ? FADED : 1, seconds / FADE_SECONDS);
      standing.push({ exhibit, pixel, depth, alpha: prop.alpha });
    }
    return standing;
  }
}
