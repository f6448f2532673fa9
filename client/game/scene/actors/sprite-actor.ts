import { type Codex, entryOf } from '../../../../src/content/content.ts';
import type { Point } from '../../../../src/kernel/geometry.ts';
import type { CharacterView, MonsterView, PetView } from '../../../../src/protocol/views.ts';
import type { MapView } from '../../../../src/protocol/wire/messages.ts';
import {
  CREATURE_ANIMATIONS,
  type CreatureAnimation,
  FIGURE_ANIMATIONS,
  type FigureAnimation,
  frameAt,
  POSE_ANIMATIONS,
  TASK_ANIMATIONS,
  type Timing,
} from '../../../art/animations.ts';
import { RISE } from '../../../art/projection.ts';
import { FERRY_DECK, type Subject, TAXI_ALTITUDE } from '../../../art/subjects.ts';
import { characterLook, creatureLook, npcLook, ownerColour } from '../../world/appearance.ts';
import type { VisibleEntity, World } from '../../world/world.ts';
import { depthAmong, type Footprint } from '../drawing/depth.ts';
import { approach, scatter, shifted } from '../drawing/maths.ts';
import type { Graphic, TextureCache } from '../drawing/texture-cache.ts';
import type { Drawable } from '../scenery.ts';
import { Actor, FADE_MS } from './actor.ts';
import type { CastlePartView } from './castle-parts.ts';
import type { Track } from './interpolation.ts';

type SpriteActorView = Exclude<VisibleEntity, CastlePartView>;

const SEE_THROUGH = 0.55;
const GHOST_ALPHA = 0.5;
const CLIMB_MS = 600;
const ALTITUDE = TAXI_ALTITUDE * RISE;
/** A corpse with no loot for the player fades after this long, or a busy camp would be a heap of them. */
const CORPSE_MS = 4000;
/** From the feet to above the tallest hat, in pixels. */
const TALLEST_FIGURE = 84;

const POSTURES: ReadonlySet<FigureAnimation> = new Set(['dead', 'sit', 'sleep', 'eat', 'drink', 'ride']);

function postureOf(subject: Subject): string {
  return 'animation' in subject && POSTURES.has(subject.animation) ? subject.animation : 'upright';
}

/** Ghosts are, and in a siege the fallen, who would hide the living in their heaps. */
function isFaint(view: VisibleEntity): boolean {
  return view.kind === 'character' && view.life !== 'alive' && (view.life === 'ghost' || view.side !== null);
}

function isAloft(view: VisibleEntity): boolean {
  return view.kind === 'character' && (view.riding === 'taxi' || view.riding === 'mount');
}

/** Whatever is drawn as one sprite: where it is between tiles, and what it is seen to do. */
export class SpriteActor extends Actor<SpriteActorView> {
  /** Below 1 while it hides the player. */
  #opacity = 1;
  #height = TALLEST_FIGURE;
  #shown: Subject | null = null;
  #gesture: { animation: FigureAnimation; msLeft: number } | null = null;
  #animation = '';
  #animationMs = 0;
  #corpseMs = 0;

  constructor(view: SpriteActorView, track?: Track) {
    super(view, track);
    this.lift = isAloft(view) ? 1 : 0;
  }

  override get feet(): Point {
    const onDeck = this.view.kind === 'character' && this.view.riding === 'ferry';
    return shifted(super.feet, 0, onDeck ? -Math.round(FERRY_DECK * RISE) : 0);
  }

  get #flying(): boolean {
    return this.lift > 0;
  }

  /** How far below its anchor the sprite is drawn. A rider's is baked at full height. */
  get #sink(): number {
    const baked = this.#shown && postureOf(this.#shown) === 'ride' ? 1 : 0;
    return Math.round((baked - this.lift) * ALTITUDE) - this.hop;
  }

  /** Fliers are drawn over everything; ferries, pets and the dead under whoever shares their place. */
  get #depthBias(): number {
    if (this.#flying) return 1000;
    if (this.view.kind === 'ferry') return -3;
    if (this.view.kind === 'pet') return -0.005;
    return 'life' in this.view && this.view.life === 'dead' ? -0.9 : 0;
  }

  get head(): Point {
    return shifted(this.feet, 0, -this.#height - this.lift * ALTITUDE - this.hop);
  }

  override gesture(animation: FigureAnimation, seconds: number): void {
    this.#gesture = { animation, msLeft: seconds * 1000 };
    this.#animation = '';
  }

  override advance(ms: number): void {
    super.advance(ms);
    this.lift = approach(this.lift, isAloft(this.view) ? 1 : 0, ms / CLIMB_MS);
    const isCorpse = this.view.kind === 'monster' && this.view.life === 'dead' && !this.view.lootable;
    this.#corpseMs = isCorpse ? this.#corpseMs + ms : 0;
    this.#animationMs += ms;
    if (!this.#gesture) return;
    this.#gesture.msLeft -= ms;
    if (this.#gesture.msLeft <= 0) this.#gesture = null;
  }

  /** A monster that towers over the player turns see-through while it stands in front. */
  makeWayFor(player: Actor, ms: number): void {
    const { view, tile } = this;
    if (view.kind !== 'monster') return;
    const inFront = tile.x + tile.y >= player.tile.x + player.tile.y;
    const hides = inFront && this.#height > TALLEST_FIGURE && this.covers(player.chest);
    this.#opacity = approach(this.#opacity, hides ? SEE_THROUGH : 1, ms / FADE_MS);
  }

  chooseSprite(textures: TextureCache, { codex, map }: World, urgent: boolean): void {
    const subject = this.#subject(codex, map.value);
    const wanted = textures.get(subject, urgent || !this.#shown ? 'now' : 'later');
    if (wanted) this.#measure(subject, wanted);
    if (wanted) this.#shown = subject;
    this.graphic = wanted ?? (this.#shown && textures.get(this.#shown, 'soon'));
  }

  drawables(buildings: readonly Footprint[]): Drawable[] {
    const { graphic, view } = this;
    if (!graphic) return [];
    const alpha = this.presence * this.#opacity * (isFaint(view) ? GHOST_ALPHA : 1);
    const depth = depthAmong(buildings, this.tile) + this.#depthBias;
    return [{ graphic, pixel: this.feet, depth, alpha, sink: this.#sink }];
  }

  protected get height(): number {
    return this.#height;
  }

  protected override get fading(): boolean {
    return this.gone || this.#corpseMs > CORPSE_MS;
  }

  /** Within one posture its height only grows, so that its nameplate does not bob. */
  #measure(subject: Subject, { body }: Graphic): void {
    const samePosture = this.#shown !== null && postureOf(subject) === postureOf(this.#shown);
    if (samePosture && this.#gesture) return;
    const height = Math.max(2 - body.y, samePosture ? this.#height : 0);
    this.#height = subject.kind === 'figure' ? Math.min(height, TALLEST_FIGURE) : height;
  }

  #subject(codex: Codex, map: MapView): Subject {
    const { view } = this;
    const facing = this.tile.facing ?? view.facing;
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
        if (entryOf(codex.npcs, view.npc).board) return { kind: 'board', owner: ownerColour(codex, map) };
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
    if (this.#flying) return 'ride';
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
