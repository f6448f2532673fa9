import { type Codex, entryOf } from '../../../src/content/content.ts';
import type { Point } from '../../../src/kernel/geometry.ts';
import { TICK_MS } from '../../../src/kernel/time.ts';
import type { CharacterView, MonsterView, PetView } from '../../../src/protocol/views.ts';
import type { MapView } from '../../../src/protocol/wire.ts';
import {
  CREATURE_ANIMATIONS,
  type CreatureAnimation,
  FIGURE_ANIMATIONS,
  type FigureAnimation,
  frameAt,
  POSE_ANIMATIONS,
  TASK_ANIMATIONS,
  type Timing,
} from '../../art/animations.ts';
import { RISE, tileToPixel } from '../../art/projection.ts';
import { FERRY_DECK, type Subject, TAXI_ALTITUDE } from '../../art/subjects.ts';
import { characterLook, creatureLook, npcLook } from '../world/appearance.ts';
import type { Solid } from '../world/world.ts';
import { approach, scatter, shifted } from './brush.ts';
import type { Exhibit, Gallery } from './gallery.ts';
import { Glide } from './glide.ts';
import { covers } from './silhouette.ts';

const FADE_MS = 300;
const SEE_THROUGH = 0.55;
const CLIMB_MS = 600;
const ALTITUDE = TAXI_ALTITUDE * RISE;
/** A corpse with no loot for the player fades after this long, or a busy camp would be a heap of them. */
const CARRION_MS = 4000;
/** From the feet to above the tallest hat, in pixels. */
const TALLEST_FIGURE = 84;

const POSTURES: ReadonlySet<FigureAnimation> = new Set(['dead', 'sit', 'sleep', 'eat', 'drink', 'ride']);

function postureOf(subject: Subject): string {
  return 'animation' in subject && POSTURES.has(subject.animation) ? subject.animation : 'upright';
}

function isAloft(view: Solid): boolean {
  return view.kind === 'character' && (view.riding === 'taxi' || view.riding === 'mount');
}

/** How one entity is shown: where it is between tiles, and what it is seen to do. */
export class Actor {
  view: Solid;
  readonly tile: Glide;
  /** Set when it leaves the view; it then fades out. */
  gone = false;
  presence = 0;
  /** Below 1 while it hides the player. */
  opacity = 1;
  /** How far its name plate has faded in. */
  plateAlpha = 0;
  /** Null until its first frame is baked. */
  exhibit: Exhibit | null = null;
  /** From 0 on the ground to 1 in full flight. */
  lift: number;
  #height = TALLEST_FIGURE;
  #shown: Subject | null = null;
  #gesture: { animation: FigureAnimation; msLeft: number } | null = null;
  #animation = '';
  #animationMs = 0;
  #carrionMs = 0;

  constructor(view: Solid) {
    this.view = view;
    this.tile = new Glide(view);
    this.lift = isAloft(view) ? 1 : 0;
  }

  /** The point that it stands on, in the world's pixels. */
  get feet(): Point {
    const { x, y } = tileToPixel(this.tile.x, this.tile.y);
    const onDeck = this.view.kind === 'character' && this.view.riding === 'ferry';
    return { x: Math.round(x), y: Math.round(y - (onDeck ? FERRY_DECK * RISE : 0)) };
  }

  get flying(): boolean {
    return this.lift > 0;
  }

  /** How far below its anchor the sprite is drawn. A rider's is baked at full height. */
  get sink(): number {
    const baked = this.#shown && postureOf(this.#shown) === 'ride' ? 1 : 0;
    return Math.round((baked - this.lift) * ALTITUDE);
  }

  /** Fliers are drawn over everything; ferries, pets and the dead under whoever shares their place. */
  get depthBias(): number {
    if (this.flying) return 1000;
    if (this.view.kind === 'ferry') return -3;
    if (this.view.kind === 'pet') return -0.005;
    return 'life' in this.view && this.view.life === 'dead' ? -0.9 : 0;
  }

  get head(): Point {
    return shifted(this.feet, 0, -this.#height - this.lift * ALTITUDE);
  }

  get chest(): Point {
    return shifted(this.head, 0, this.#height * 0.55);
  }

  update(view: Solid, tick: number): void {
    this.view = view;
    this.gone = false;
    this.tile.aim(view, (view.arrives - tick) * TICK_MS);
  }

  gesture(animation: FigureAnimation, seconds: number): void {
    this.#gesture = { animation, msLeft: seconds * 1000 };
    this.#animation = '';
  }

  advance(ms: number): void {
    this.tile.advance(ms);
    this.lift = approach(this.lift, isAloft(this.view) ? 1 : 0, ms / CLIMB_MS);
    const isCarrion = this.view.kind === 'monster' && this.view.life === 'dead' && !this.view.lootable;
    this.#carrionMs = isCarrion ? this.#carrionMs + ms : 0;
    this.presence = approach(this.presence, this.gone || this.#carrionMs > CARRION_MS ? 0 : 1, ms / FADE_MS);
    this.#animationMs += ms;
    if (!this.#gesture) return;
    this.#gesture.msLeft -= ms;
    if (this.#gesture.msLeft <= 0) this.#gesture = null;
  }

  /** A monster that towers over the player turns see-through while it stands in front. */
  makeWayFor(player: Actor, ms: number): void {
    const { view, exhibit, tile } = this;
    if (view.kind !== 'monster' || !exhibit) return;
    const inFront = tile.x + tile.y >= player.tile.x + player.tile.y;
    const hides = inFront && this.#height > TALLEST_FIGURE && covers(exhibit.body, this.feet, player.chest);
    this.opacity = approach(this.opacity, hides ? SEE_THROUGH : 1, ms / FADE_MS);
  }

  /** Picks this frame's sprite. While that is being baked, the last one stays. */
  dress(gallery: Gallery, codex: Codex, map: MapView, urgent: boolean): Exhibit | null {
    const subject = this.#subject(codex, map);
    const wanted = gallery.get(subject, urgent ? 'now' : this.#shown ? 'later' : 'soon');
    if (wanted) this.#measure(subject, wanted);
    if (wanted) this.#shown = subject;
    this.exhibit = wanted ?? (this.#shown && gallery.get(this.#shown, 'soon'));
    return this.exhibit;
  }

  /** Within one posture its height only grows, so that its name plate does not bob. */
  #measure(subject: Subject, { body }: Exhibit): void {
    const samePosture = this.#shown !== null && postureOf(subject) === postureOf(this.#shown);
    if (samePosture && this.#gesture) return;
    const height = Math.max(2 - body.y, samePosture ? this.#height : 0);
    this.#height = subject.kind === 'figure' ? Math.min(height, TALLEST_FIGURE) : height;
  }

  #subject(codex: Codex, map: MapView): Subject {
    const { view } = this;
    const { facing } = view;
    switch (view.kind) {
      case 'character': {
        const animation = this.#figureAnimation(view);
        return {
          kind: 'figure',
          ...characterLook(codex, view),
          animation,
          frame: this.#frame(FIGURE_ANIMATIONS, animation),
          facing,
        };
      }
      case 'npc':
        return {
          kind: 'figure',
          ...npcLook(codex, view, map),
          animation: 'idle',
          frame: this.#frame(FIGURE_ANIMATIONS, 'idle'),
          facing,
        };
      case 'monster':
      case 'pet': {
        const animation = this.#creatureAnimation(view);
        return {
          kind: 'creature',
          ...creatureLook(codex, view),
          animation,
          frame: this.#frame(CREATURE_ANIMATIONS, animation),
          facing,
        };
      }
      case 'node': {
        const { look, colour } = entryOf(codex.resources, view.resource);
        return { kind: 'node', look, colour };
      }
      case 'ferry':
        return { kind: 'ferry', facing };
    }
  }

  #figureAnimation({ life, riding, task, pose }: CharacterView): FigureAnimation {
    if (life === 'dead') return 'dead';
    if (this.flying) return 'ride';
    if (this.#gesture?.animation === 'attack') return 'attack';
    if (this.tile.moving && !riding) return 'walk';
    return this.#gesture?.animation ?? (task ? TASK_ANIMATIONS[task.kind] : POSE_ANIMATIONS[pose]);
  }

  #creatureAnimation({ life }: MonsterView | PetView): CreatureAnimation {
    if (life !== 'alive') return 'dead';
    if (this.#gesture?.animation === 'attack') return 'attack';
    return this.tile.moving ? 'walk' : 'idle';
  }

  #frame<Name extends string>(timings: Record<Name, Timing>, animation: Name): number {
    const timing = timings[animation];
    if (animation !== this.#animation) {
      this.#animation = animation;
      // A crowd must not breathe in step.
      this.#animationMs = timing.loops ? scatter(this.view.id % 9973, 2) * timing.seconds * 1000 : 0;
    }
    return frameAt(timing, this.#animationMs / 1000);
  }
}
