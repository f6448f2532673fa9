import type { Point } from '../../../../src/kernel/geometry.ts';
import { TICK_MS } from '../../../../src/kernel/time.ts';
import type { FigureAnimation } from '../../../art/animations.ts';
import { tileToPixel } from '../../../art/projection.ts';
import { LEAP_MS } from '../../world/leaps.ts';
import type { VisibleEntity, World } from '../../world/world.ts';
import type { Footprint } from '../drawing/depth.ts';
import { approach, scatter, shifted } from '../drawing/maths.ts';
import { covers } from '../drawing/silhouette.ts';
import type { Graphic, TextureCache } from '../drawing/texture-cache.ts';
import type { Mark } from '../effects/effect.ts';
import type { Drawable } from '../scenery.ts';
import { Interpolation, type Track } from './interpolation.ts';

export const FADE_MS = 300;
const LEAP_PIXELS = 30;

/** In a siege many share a tile, so each keeps to a place of its own on it, or an army would look like a handful. */
function standOf(view: VisibleEntity): Point {
  if (view.kind !== 'character' || !view.side) return view;
  const stray = (axis: number): number => (scatter(view.id % 9973, axis) - 0.5) * 0.96;
  return shifted(view, stray(3), stray(4));
}

/** How one entity is shown. */
export abstract class Actor<View extends VisibleEntity = VisibleEntity> {
  view: View;
  readonly tile: Track;
  /** Set when it leaves the view; it then fades out. */
  gone = false;
  presence = 0;
  /** How far its nameplate has faded in, and the badge that may stand in for it. */
  nameplateAlpha = 0;
  badgeAlpha = 0;
  /** Null until its first frame is baked. */
  graphic: Graphic | null = null;
  /** From 0 on the ground to 1 in full flight. */
  lift = 0;
  #leapMsLeft = 0;

  constructor(view: View, track: Track = new Interpolation(standOf(view))) {
    this.view = view;
    this.tile = track;
  }

  /** The point that it stands on, in the world's pixels. */
  get feet(): Point {
    const { x, y } = tileToPixel(this.tile.x, this.tile.y);
    return { x: Math.round(x), y: Math.round(y) };
  }

  abstract get head(): Point;

  get chest(): Point {
    return shifted(this.head, 0, this.height * 0.55);
  }

  /** Where a blow from that tile lands. */
  struckFrom(_tile: Point): Mark {
    return this;
  }

  /** Whether it hides a point of the world's pixels. */
  covers(point: Point): boolean {
    return this.graphic !== null && covers(this.graphic.body, this.feet, point);
  }

  /** Call before the `update` that brings it there. */
  leapTo(view: View): void {
    this.tile.leap(standOf(view));
    this.#leapMsLeft = LEAP_MS;
  }

  update(view: View, tick: number): void {
    this.view = view;
    this.gone = false;
    this.tile.aim(standOf(view), (view.arrives - tick) * TICK_MS);
  }

  advance(ms: number): void {
    this.tile.advance(ms);
    this.#leapMsLeft = Math.max(0, this.#leapMsLeft - ms);
    this.presence = approach(this.presence, this.fading ? 0 : 1, ms / FADE_MS);
  }

  /** Only what has limbs makes anything of it. */
  gesture(_animation: FigureAnimation, _seconds: number): void {}

  /** Picks this frame's sprite. While that is being baked, the last one stays. */
  abstract chooseSprite(textures: TextureCache, world: World, urgent: boolean): void;

  /** What is to be drawn of it, once its sprite is chosen. */
  abstract drawables(buildings: readonly Footprint[]): Drawable[];

  /** In pixels. */
  protected abstract get height(): number;

  /** How far a leap has it off the ground, in pixels. */
  protected get hop(): number {
    return Math.round(Math.sin((this.#leapMsLeft / LEAP_MS) * Math.PI) * LEAP_PIXELS);
  }

  protected get fading(): boolean {
    return this.gone;
  }
}
