import type { Creature, Figure, PropKind, ResourceLook, StructureLook, Theme } from '../../src/content/looks.ts';
import type { WorldMap } from '../../src/content/world-map.ts';
import type { CastlePiece, CreatureAnimation, FigureAnimation } from './animations.ts';

/** How many different people wear each outfit. More would mean more frames to bake in a crowd. */
export const PERSONS = 4;

/** Heights above the anchor, in tiles: of a taxi's mount, and of the deck on which a ferry's passengers stand. */
export const TAXI_ALTITUDE = 2.4;
export const FERRY_DECK = 0.4;

/** Bits of a prop's `neighbours`: on which sides a piece of the same kind stands. */
export const JOINS = { plusX: 1, plusY: 2, minusX: 4, minusY: 8 } as const;
export const JOINING_PROPS: ReadonlySet<PropKind> = new Set(['wall', 'palisade', 'fence']);

/** Colours are written `#rrggbb`. */
export interface FigureLook {
  figure: Figure;
  colour: string;
  /** Any whole number from 0. It picks one of `PERSONS` people. */
  seed: number;
  /** From 0 to 3. */
  gearTier: number;
}

export interface CreatureLook {
  creature: Creature;
  colour: string;
  size: number;
}

/** A facing is in eighths of a turn: 0 looks along +x, 1 at the viewer, 2 along +y. */
export interface FigureSubject extends FigureLook {
  kind: 'figure';
  animation: FigureAnimation;
  frame: number;
  facing: number;
}

export interface CreatureSubject extends CreatureLook {
  kind: 'creature';
  animation: CreatureAnimation;
  frame: number;
  facing: number;
}

/** Anchored at `propCentre`. */
export interface PropSubject {
  kind: 'prop';
  prop: PropKind;
  variant: number;
  turned: boolean;
  theme: Theme;
  /** The colour of banners, tower roofs and tents. */
  owner: string;
  /** `JOINS` bits for the `JOINING_PROPS`, and 0 for the rest. */
  neighbours: number;
}

/** How battered a gate or statue can look before it falls. */
export const MOST_WEAR = 3;

/** In tiles from the middle of a gateway: half its width, a leaf's length, and the lines of the hinges and the arch. */
export const GATE = { half: 3, leaf: 2.92, hingeY: 0.4, archY: 0.7 } as const;

/** A gate's pieces share one anchor, in the middle of the gateway. */
export interface CastleSubject {
  kind: 'castle';
  piece: CastlePiece;
  frame: number;
  /** From 0 to `MOST_WEAR`. */
  wear: number;
  facing: number;
  theme: Theme;
  /** The colour of the side that it serves. */
  owner: string;
}

export interface StructurePortrait {
  structure: StructureLook;
  theme: Theme;
  owner: string;
}

export interface NodeSubject {
  kind: 'node';
  look: ResourceLook;
  colour: string;
}

export interface BoardSubject {
  kind: 'board';
  /** The colour of its roof. */
  owner: string;
}

/** About five tiles long and two and a half wide. Draw its passengers after it. */
export interface FerrySubject {
  kind: 'ferry';
  facing: number;
}

/** Head and shoulders on a clear square, `PORTRAIT_SIZE` pixels a side. */
export interface PortraitSubject {
  kind: 'portrait';
  of: FigureLook | CreatureLook | StructurePortrait;
}
export const PORTRAIT_SIZE = 96;

/** A standing figure, `SHOWCASE_ZOOM` times as large as in the world. */
export interface ShowcaseSubject extends FigureLook {
  kind: 'showcase';
  facing: number;
}
export const SHOWCASE_ZOOM = 3.5;

export type GroundMap = Pick<WorldMap, 'id' | 'width' | 'height' | 'theme' | 'ground'>;

/** An opaque square of `CHUNK` pixels. Its offset is its place in the world. Any column and row will do. */
export interface GroundSubject {
  kind: 'ground';
  map: GroundMap;
  column: number;
  row: number;
}

/** The whole map as a diamond, at `MINIMAP_SCALE`. */
export interface MinimapSubject {
  kind: 'minimap';
  map: GroundMap & Pick<WorldMap, 'props'>;
}

export type Subject =
  | FigureSubject
  | CreatureSubject
  | PropSubject
  | CastleSubject
  | NodeSubject
  | BoardSubject
  | FerrySubject
  | PortraitSubject
  | ShowcaseSubject
  | GroundSubject
  | MinimapSubject;

/** `x, y` is the image's top left corner, in pixels from the anchor: the point on the ground under the subject. */
export interface Layer<Image = ImageBitmap> {
  image: Image;
  x: number;
  y: number;
}

/** A place on a prop that deserves a live effect, in pixels from the anchor. */
export interface Emitter {
  kind: 'fire' | 'lamp' | 'smoke' | 'magic';
  x: number;
  y: number;
}

export interface Sprite<Image = ImageBitmap> {
  body: Layer<Image>;
  /** Opaque at its core; draw it at `SHADOW_OPACITY`. */
  shadow: Layer<Image> | null;
  emitters: Emitter[];
}
export const SHADOW_OPACITY = 0.4;

const PROP_VARIANTS: Partial<Record<PropKind, number>> = {
  oak: 6,
  pine: 6,
  house: 8,
  stall: 6,
  wall: 6,
  'vault-wall': 8,
  fountain: 1,
  well: 1,
  lamp: 1,
  brazier: 1,
  banner: 1,
  campfire: 1,
  bench: 1,
  anvil: 1,
  roost: 1,
  portal: 1,
};

/** Folds a prop's variant into the few that are drawn differently. */
export function drawnVariant(prop: PropKind, variant: number): number {
  return variant % (PROP_VARIANTS[prop] ?? 4);
}

function lookKey(look: PortraitSubject['of']): string {
  if ('structure' in look) return `${look.structure}.${look.theme}${look.owner}`;
  return 'figure' in look
    ? `${look.figure}${look.colour}.${look.seed % PERSONS}.${look.gearTier}`
    : `${look.creature}${look.colour}.${look.size}`;
}

/** Subjects with the same key look the same. */
export function subjectKey(subject: Subject): string {
  switch (subject.kind) {
    case 'figure':
    case 'creature':
      return `${lookKey(subject)}/${subject.animation}.${subject.frame}.${subject.facing}`;
    case 'prop': {
      const { prop, variant, turned, theme, owner, neighbours } = subject;
      return `prop/${prop}.${drawnVariant(prop, variant)}.${turned}.${theme}${owner}.${neighbours}`;
    }
    case 'castle': {
      const { piece, frame, wear, facing, theme, owner } = subject;
      return `castle/${piece}.${frame}.${wear}.${facing}.${theme}${owner}`;
    }
    case 'node':
      return `node/${subject.look}${subject.colour}`;
    case 'board':
      return `board/${subject.owner}`;
    case 'ferry':
      return `ferry/${subject.facing}`;
    case 'portrait':
      return `portrait/${lookKey(subject.of)}`;
    case 'showcase':
      return `showcase/${lookKey(subject)}.${subject.facing}`;
    case 'ground':
      return `ground/${subject.map.id}/${subject.column},${subject.row}`;
    case 'minimap':
      return `minimap/${subject.map.id}`;
  }
}
