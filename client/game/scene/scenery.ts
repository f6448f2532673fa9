import { PROP_SHAPES } from '../../../src/content/looks.ts';
import type { Prop } from '../../../src/content/world-map.ts';
import { type Area, contains as holds, type Point } from '../../../src/kernel/geometry.ts';
import type { MapView } from '../../../src/protocol/wire/messages.ts';
import { propCentre, tileToPixel } from '../../art/projection.ts';
import { JOINING_PROPS, JOINS, type PropSubject, type Subject, subjectKey } from '../../art/subjects.ts';
import { type Box, boxOf, contains, overlap } from './drawing/box.ts';
import type { Footprint } from './drawing/depth.ts';
import { approach } from './drawing/maths.ts';
import { covers } from './drawing/silhouette.ts';
import type { Graphic, TextureCache } from './drawing/texture-cache.ts';

/** Something upright, ready to be drawn. */
export interface Drawable {
  graphic: Graphic;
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

/** The colour that is flown at a place. */
export type BannerColour = (place: Point) => string;

interface Placed {
  subject: Subject;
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

/** The two tiles of wall on either side of each gateway, where there are such. */
function gateTowers(map: MapView, gateways: readonly Area[]): Area[] {
  return gateways
    .flatMap(({ x1, x2, y1 }) => [x1 - 2, x2 + 1].map((x): Area => ({ x1: x, y1, x2: x + 1, y2: y1 + 1 })))
    .filter((area) => map.props.filter((prop) => prop.kind === 'wall' && holds(area, prop)).length === 4);
}

function placeTower({ theme }: MapView, { x1, y1 }: Area, ownerAt: BannerColour): Placed {
  const [x, y] = [x1 + 0.5, y1 + 0.5];
  const subject: Subject = {
    kind: 'castle',
    piece: 'gate-tower',
    frame: 0,
    wear: 0,
    facing: 0,
    theme,
    owner: ownerAt({ x, y }),
  };
  const footprint = { x, y, halfX: 1, halfY: 1 };
  return { subject, key: subjectKey(subject), pixel: tileToPixel(x, y), footprint, depth: x + y, alpha: 1 };
}

function placeProps(map: MapView, towers: readonly Area[], ownerAt: BannerColour): Placed[] {
  const joining = new Set(
    map.props.filter(({ kind }) => JOINING_PROPS.has(kind)).map(({ kind, x, y }) => `${kind} ${x} ${y}`),
  );
  const neighboursOf = ({ kind, x, y }: Prop): number => {
    const bit = (dx: number, dy: number, join: number): number =>
      joining.has(`${kind} ${x + dx} ${y + dy}`) ? join : 0;
    return bit(1, 0, JOINS.plusX) | bit(0, 1, JOINS.plusY) | bit(-1, 0, JOINS.minusX) | bit(0, -1, JOINS.minusY);
  };
  const uncovered = map.props.filter((prop) => !towers.some((tower) => holds(tower, prop)));
  return uncovered.map((prop) => {
    const { kind, variant, turned } = prop;
    const owner = ownerAt(prop);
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
  /** The long buildings near the view, as of the last `drawables`. */
  buildings: Footprint[] = [];
  /** How many props near the view are not baked yet. */
  missing = 0;
  readonly #props: Placed[];

  constructor(map: MapView, ownerAt: BannerColour, gateways: readonly Area[]) {
    const towers = gateTowers(map, gateways);
    this.#props = [...placeProps(map, towers, ownerAt), ...towers.map((tower) => placeTower(map, tower, ownerAt))];
  }

  drawables(textures: TextureCache, view: Box, sightlines: Sightline[], seconds: number): Drawable[] {
    const { above, beside, below } = REACH;
    const near = {
      x: view.x - beside,
      y: view.y - above,
      width: view.width + 2 * beside,
      height: view.height + above + below,
    };
    const drawables: Drawable[] = [];
    this.buildings = [];
    this.missing = 0;
    for (const prop of this.#props) {
      const { pixel, footprint, depth } = prop;
      if (!contains(near, pixel.x, pixel.y)) continue;
      const inView = contains(view, pixel.x, pixel.y);
      const graphic = textures.get(prop.subject, inView ? 'now' : 'soon', prop.key);
      if (!graphic) {
        if (inView) this.missing++;
        continue;
      }
      const { body, shadow } = graphic;
      if (![body, shadow].some((picture) => picture && overlap(view, boxOf(picture, pixel.x, pixel.y)))) continue;
      if (footprint.halfX !== footprint.halfY) this.buildings.push(footprint);
      const hides = -body.y > TALL && sightlines.some((point) => point.depth < depth && covers(body, pixel, point));
      prop.alpha = approach(prop.alpha, hides ? FADED : 1, seconds / FADE_SECONDS);
      drawables.push({ graphic, pixel, depth, alpha: prop.alpha });
    }
    return drawables;
  }
}
