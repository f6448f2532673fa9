import { createNoise2D, type NoiseFunction2D } from 'simplex-noise';
import { power } from '../../kernel/arithmetic.ts';
import type { Point } from '../../kernel/geometry.ts';
import { between, createRandom, fraction, type Random } from '../../kernel/random.ts';
import { GROUNDS, type Ground, PROP_SHAPES, type PropKind } from '../looks.ts';
import { BLOCKED, NO_FLY, OPAQUE, type Prop, ROAD, type Terrain, WATER } from '../world-map.ts';
import { box, disc, SIDES } from './shapes.ts';

/** How much a tile is spoken for. Later steps of the build respect the claims of earlier ones. */
export const FREE = 0;
/** May be furnished, but nothing grows or is built here by chance. */
export const CLEARING = 1;
/** Stays walkable. */
export const WAY = 2;
export const TAKEN = 3;
export type Claim = typeof FREE | typeof CLEARING | typeof WAY | typeof TAKEN;

const GROUND_FLAGS: Partial<Record<Ground, number>> = {
  water: BLOCKED | WATER,
  lava: BLOCKED,
  darkness: BLOCKED | OPAQUE | NO_FLY,
  road: ROAD,
  cobble: ROAD,
  planks: ROAD,
};
const GROUND_BITS = BLOCKED | OPAQUE | NO_FLY | WATER | ROAD;
const PROP_FLAGS = { nothing: 0, walking: BLOCKED, sight: BLOCKED | OPAQUE };
const TOO_TALL_TO_FLY_OVER: readonly PropKind[] = ['tower', 'hall', 'windmill', 'crag', 'wall'];

export function blocksWalking(ground: Ground): boolean {
  return ((GROUND_FLAGS[ground] ?? 0) & BLOCKED) !== 0;
}

export type Placement = Omit<Prop, 'variant'>;

/** The tiles under a prop, and `margin` more all round. */
export function footprint({ kind, x, y, turned }: Placement, margin = 0): Point[] {
  const { width, depth } = PROP_SHAPES[kind];
  const far = { x: x + (turned ? depth : width) - 1 + margin, y: y + (turned ? width : depth) - 1 + margin };
  return box({ x: x - margin, y: y - margin }, far);
}

export function upright(kind: PropKind, { x, y }: Point): Placement {
  return { kind, x, y, turned: false };
}

/** A map's tiles while it is drawn. It keeps the flags in step with ground and props, and ignores tiles off the map. */
export class Canvas implements Terrain {
  readonly width: number;
  readonly height: number;
  readonly flags: Uint8Array;
  readonly ground: Uint8Array;
  readonly props: Prop[] = [];
  readonly tiles: readonly Point[];
  readonly random: Random;
  private readonly claims: Uint8Array;
  private readonly simplex: NoiseFunction2D;

  constructor(width: number, height: number, seed: number) {
    this.width = width;
    this.height = height;
    this.flags = new Uint8Array(width * height);
    this.ground = new Uint8Array(width * height);
    this.claims = new Uint8Array(width * height);
    this.tiles = box({ x: 0, y: 0 }, { x: width - 1, y: height - 1 });
    this.random = createRandom(seed, 'map');
    this.simplex = createNoise2D(() => fraction(this.random));
  }

  /** From −1 to 1, in swells about `scale` tiles across. Different scales are unrelated. */
  noise(tile: Point, scale: number): number {
    return this.simplex(tile.x / scale + 17 * scale, tile.y / scale);
  }

  /** A disc with a ragged edge. */
  blob(centre: Point, radius: number): Point[] {
    return disc(centre, radius * 1.2).filter((tile) => {
      const reach = radius * (1 + 0.2 * this.noise(tile, 3 + radius));
      return power(tile.x - centre.x, 2) + power(tile.y - centre.y, 2) <= reach * reach;
    });
  }

  /** A strip with ragged edges along a course, cut off at the map's edge. */
  band(course: readonly Point[], width: number): Point[] {
    const covered = new Uint8Array(this.tiles.length);
    for (const centre of course) {
      const radius = (width / 2) * (1 + 0.25 * this.noise(centre, 13));
      for (let dy = -Math.floor(radius); dy <= radius; dy++) {
        const half = Math.floor(Math.sqrt(radius * radius - dy * dy));
        const [left, right] = [Math.max(0, centre.x - half), Math.min(this.width, centre.x + half + 1)];
        const row = (centre.y + dy) * this.width;
        if (row >= 0 && left < right) covered.fill(1, row + left, row + right);
      }
    }
    return this.tiles.filter((_, index) => covered[index] === 1);
  }

  /** −1 off the map. */
  index({ x, y }: Point): number {
    return x >= 0 && y >= 0 && x < this.width && y < this.height ? y * this.width + x : -1;
  }

  contains(tile: Point): boolean {
    return this.index(tile) >= 0;
  }

  has(tile: Point, flag: number): boolean {
    const index = this.index(tile);
    return index >= 0 && ((this.flags[index] ?? 0) & flag) !== 0;
  }

  walkable(tile: Point): boolean {
    return this.contains(tile) && !this.has(tile, BLOCKED);
  }

  /** Blocked, with a walkable tile along one of its sides. */
  bordersOpenLand({ x, y }: Point): boolean {
    return !this.walkable({ x, y }) && SIDES.some((side) => this.walkable({ x: x + side.x, y: y + side.y }));
  }

  groundAt(tile: Point): Ground | undefined {
    return GROUNDS[this.ground[this.index(tile)] ?? GROUNDS.length];
  }

  /** Walkable, dry, and claimed no more than `most`. */
  available(tile: Point, most: Claim): boolean {
    return (
      this.walkable(tile) && (this.claims[this.index(tile)] ?? TAKEN) <= most && this.groundAt(tile) !== 'shallows'
    );
  }

  claimed(tile: Point, claim: Claim): boolean {
    return this.claims[this.index(tile)] === claim;
  }

  flag(tile: Point, flags: number): void {
    const index = this.index(tile);
    if (index >= 0) this.flags[index] = (this.flags[index] ?? 0) | flags;
  }

  /** Leaves the ground under a prop as it is. */
  paint(tile: Point, ground: Ground): void {
    const index = this.index(tile);
    if (index < 0 || (this.claims[index] === TAKEN && this.has(tile, BLOCKED))) return;
    this.ground[index] = GROUNDS.indexOf(ground);
    this.flags[index] = ((this.flags[index] ?? 0) & ~GROUND_BITS) | (GROUND_FLAGS[ground] ?? 0);
  }

  /** Never weakens a claim. */
  claim(tiles: readonly Point[], claim: Claim): void {
    for (const tile of tiles) {
      const index = this.index(tile);
      if (index >= 0) this.claims[index] = Math.max(this.claims[index] ?? FREE, claim);
    }
  }

  fits(placement: Placement, most: Claim): boolean {
    return this.available(placement, most) && footprint(placement).every((tile) => this.available(tile, most));
  }

  put(placement: Placement): void {
    const { kind, x, y, turned } = placement;
    const tiles = footprint(placement);
    this.claim(tiles, TAKEN);
    const flags = PROP_FLAGS[PROP_SHAPES[kind].blocks] | (TOO_TALL_TO_FLY_OVER.includes(kind) ? NO_FLY : 0);
    for (const tile of tiles) this.flag(tile, flags);
    this.props.push({ kind, x, y, turned, variant: between(this.random, 0, 255) });
  }

  putIfFits(placement: Placement, most: Claim): boolean {
    if (!this.fits(placement, most)) return false;
    this.put(placement);
    return true;
  }

  /** Only where one can walk all round it, so however many are strewn, they never cut a way off. */
  strew(placement: Placement, most: Claim): boolean {
    if (!this.available(placement, most)) return false;
    const harmless =
      PROP_SHAPES[placement.kind].blocks === 'nothing' || footprint(placement, 1).every((tile) => this.walkable(tile));
    return harmless && this.putIfFits(placement, most);
  }
}
