import type { Area, Point } from '../../../../src/kernel/geometry.ts';
import { CASTLE_FRAMES } from '../../../art/animations.ts';
import { RISE, TILE_HEIGHT, TILE_WIDTH, tileToPixel } from '../../../art/projection.ts';
import { type CastleSubject, GATE } from '../../../art/subjects.ts';
import { SIDE_COLOURS } from '../../world/appearance.ts';
import { nearestIn } from '../../world/footprints.ts';
import type { World } from '../../world/world.ts';
import { depthAlong } from '../drawing/depth.ts';
import { approach, between, shifted } from '../drawing/maths.ts';
import { covers } from '../drawing/silhouette.ts';
import { stripsOf } from '../drawing/strips.ts';
import type { Graphic, TextureCache } from '../drawing/texture-cache.ts';
import type { Mark } from '../effects/effect.ts';
import type { Drawable } from '../scenery.ts';
import { Actor } from './actor.ts';
import { type CastlePartView, type Motion, type Part, partsOf } from './castle-parts.ts';

const SHIFT_MS: Partial<Record<CastlePartView['look'], number>> = { gate: 1100, catapult: 1300 };
const FLICK_MS = 300;
const FALL_MS = 1300;
/** A throwing arm snaps forward, and is wound back slowly. */
const THROW_MS = 160;
/** To the top of a gate's arch, in pixels. Its picture is higher at one end. */
const GATE_HEIGHT = 3.2 * RISE;

function goalsOf(view: CastlePartView): Omit<Motion, 'seconds'> {
  if (view.kind === 'structure') return { shift: Number(view.open), fall: Number(view.life !== 'alive') };
  if (view.look === 'catapult') return { shift: 0, fall: 0 };
  return { shift: Number(view.look === 'crown' ? view.holder !== null : view.active), fall: 0 };
}

/** The colour of whoever it serves. */
function ownerOf(view: CastlePartView, { entities, siegeRules }: World): string {
  if (view.kind === 'structure') return SIDE_COLOURS[view.side];
  const holder = view.look === 'switch' && view.holder !== null ? entities.get(view.holder) : undefined;
  if (holder?.kind === 'character' && holder.side) return SIDE_COLOURS[holder.side];
  return SIDE_COLOURS[siegeRules?.fittings[view.fitting]?.for === 'attackers' ? 'Attack1' : 'Defense'];
}

/** A throw cannot wait for its pictures, since the stone does not. */
function preload(textures: TextureCache, subject: CastleSubject): void {
  for (let frame = 0; frame < CASTLE_FRAMES[subject.piece]; frame++) textures.get({ ...subject, frame }, 'later');
}

/** A structure or fitting: it stays where it is, and swings, throws or crumbles there. */
export class CastleActor extends Actor<CastlePartView> {
  readonly #ground: Area;
  readonly #middle: Point;
  readonly #motion: Motion;
  /** The last set of parts that were all baked. */
  #shown: { part: Part; subject: CastleSubject }[] = [];
  #loadedParts: { part: Part; graphic: Graphic }[] = [];
  /** A motion waits for its pictures, or it would be over before they were baked. */
  #waiting = false;
  #throwing = false;

  constructor(view: CastlePartView, ground: Area) {
    super(view);
    this.#ground = ground;
    const { x1, y1, x2, y2 } = this.#ground;
    this.#middle = { x: (x1 + x2) / 2, y: (y1 + y2) / 2 };
    this.#motion = { ...goalsOf(view), seconds: 0 };
  }

  override get feet(): Point {
    return tileToPixel(this.#middle.x, this.#middle.y);
  }

  get head(): Point {
    const { x, y } = tileToPixel(0, this.view.look === 'gate' ? GATE.archY : 0);
    return shifted(this.feet, x, y - this.height);
  }

  override struckFrom(tile: Point): Mark {
    // The ends of a gate are behind its towers.
    const { x, y } = between(nearestIn(this.#ground, tile), this.#middle, 0.4);
    const feet = tileToPixel(x, y);
    return tile === this.tile ? this : { feet, chest: shifted(feet, 0, -this.height * 0.45) };
  }

  override covers(point: Point): boolean {
    // A click through a hole in a shut gate is meant for the gate.
    if (this.view.look === 'gate' && !this.view.open) {
      const foot = shifted(this.head, 0, GATE_HEIGHT);
      const aside = point.x - foot.x;
      const above = foot.y + (aside * TILE_HEIGHT) / TILE_WIDTH - point.y;
      return Math.abs(aside) < (GATE.half * TILE_WIDTH) / 2 && above > 0 && above < GATE_HEIGHT * 0.9;
    }
    return this.#loadedParts.some(({ part, graphic }) =>
      covers(graphic.body, shifted(this.feet, 0, -(part.lift ?? 0)), point),
    );
  }

  override update(view: CastlePartView, tick: number): void {
    const wasBusy = this.view.kind === 'fitting' && this.view.active;
    if (view.look === 'catapult' && view.active && !wasBusy) this.#throwing = true;
    super.update(view, tick);
  }

  override advance(ms: number): void {
    super.advance(ms);
    const motion = this.#motion;
    motion.seconds += ms / 1000;
    if (this.#waiting && this.graphic) return;
    const goals = goalsOf(this.view);
    const shiftMs = this.#throwing ? THROW_MS : (SHIFT_MS[this.view.look] ?? FLICK_MS);
    motion.shift = approach(motion.shift, this.#throwing ? 1 : goals.shift, ms / shiftMs);
    this.#throwing &&= motion.shift < 1;
    // One that is bought again is there at once.
    motion.fall = goals.fall && approach(motion.fall, 1, ms / FALL_MS);
  }

  chooseSprite(textures: TextureCache, world: World): void {
    const { theme } = world.map.value;
    const owner = ownerOf(this.view, world);
    const wanted = partsOf(this.view, this.#motion).map((part) => {
      const { piece, frame, wear = 0, facing = this.view.facing } = part;
      const subject: CastleSubject = { kind: 'castle', piece, frame, wear, facing, theme, owner };
      return { part, subject };
    });
    for (const { subject } of wanted) if (subject.piece === 'catapult') preload(textures, subject);
    this.#waiting = wanted.filter(({ subject }) => !textures.get(subject, 'now')).length > 0;
    if (!this.#waiting) this.#shown = wanted;
    this.#loadedParts = this.#shown.flatMap(({ part, subject }) => {
      const graphic = textures.get(subject, 'now');
      return graphic ? [{ part, graphic }] : [];
    });
    this.graphic = this.#loadedParts[0]?.graphic ?? null;
  }

  drawables(): Drawable[] {
    const pixel = this.feet;
    const alpha = this.presence;
    const depth = this.#middle.x + this.#middle.y;
    return this.#loadedParts.flatMap(({ part, graphic }): Drawable[] => {
      const { span, lift = 0 } = part;
      if (!span) return [{ graphic, pixel, alpha, depth: depth + (part.depth ?? 0), sink: -Math.round(lift) }];
      return stripsOf(graphic).map((strip) => ({
        graphic: strip.graphic,
        pixel,
        alpha,
        depth: depth + depthAlong(span, strip.column),
      }));
    });
  }

  protected get height(): number {
    const [first] = this.#loadedParts;
    if (!first) return 0;
    return this.view.look === 'gate' ? GATE_HEIGHT : 2 - first.graphic.body.y + (first.part.lift ?? 0);
  }
}
