import { type ReadonlySignal, signal } from '@preact/signals';
import { type Point, within } from '../../../src/kernel/geometry.ts';
import type { CharacterView, EntityView } from '../../../src/protocol/views.ts';
import { pixelToTile, tileToPixel } from '../../art/projection.ts';
import { SHADOW_OPACITY } from '../../art/subjects.ts';
import { type Clickable, isTravelPoint } from '../actions/interaction.ts';
import type { NameplateFlags, SceneExtras } from '../feature.ts';
import type { WorldAndFeatures } from '../game.ts';
import type { Viewport } from '../input/pointer.ts';
import type { Prediction } from '../movement/prediction.ts';
import { bannerColourAt } from '../world/appearance.ts';
import type { TravelPoint } from '../world/travel-points.ts';
import { signOf } from '../world/travel-points.ts';
import type { VisibleEntity } from '../world/world.ts';
import { isFighter, isFoe, type World } from '../world/world.ts';
import type { Actor } from './actors/actor.ts';
import { ActorSet } from './actors/actor-set.ts';
import { trackOf } from './actors/interpolation.ts';
import { actorAt } from './actors/picking.ts';
import { SpriteActor } from './actors/sprite-actor.ts';
import { daylightAt, GHOST_LIGHT, TORCHLIGHT } from './daylight.ts';
import { type Box, contains } from './drawing/box.ts';
import { shifted } from './drawing/maths.ts';
import { drawEmitter } from './effects/emitters.ts';
import { drawDestination, drawGlows, drawMarks, drawSelection } from './effects/marks.ts';
import { drawGround } from './ground.ts';
import { Nameplates } from './labels/nameplates.ts';
import { type Drawable, Scenery, type Sightline } from './scenery.ts';
import type { Stage } from './stage.ts';

/** What the player has picked out. */
export interface Selections {
  target: ReadonlySignal<EntityView | null>;
  destination: ReadonlySignal<Point | null>;
  /** Without one, the player's character is shown as late as the others. */
  prediction?: Prediction;
}

/** What the scene keeps while the player is on one map. */
interface Place {
  actorSet: ActorSet;
  scenery: Scenery;
  extras: SceneExtras[];
  since: number;
}

/** How far outside the screen someone may stand and still be seen, in pixels. */
const ACTOR_MARGIN = 180;
/** From this near, props that hide a portal fade too. */
const PORTAL_NOTICE_TILES = 9;
/** A prop fades if it hides someone's chest at any of these many pixels across. */
const SHOULDERS = [-12, 0, 12];
/** A map is shown after this long, whatever is still missing. */
const LONGEST_LOADING_MS = 8000;

/** Draws a world on the stage, frame after frame. */
export class Scene implements Viewport {
  /** False from arriving somewhere until the ground and props there are baked. */
  readonly ready = signal(false);
  readonly canvas: HTMLCanvasElement;
  readonly #stage: Stage;
  readonly #game: WorldAndFeatures;
  readonly #world: World;
  readonly #selections: Selections;
  readonly #nameplates: Nameplates;
  #place: Place;
  #visible: Actor[] = [];
  #signs: { travelPoint: TravelPoint; box: Box }[] = [];
  #hovered: Clickable | null = null;

  constructor(stage: Stage, game: WorldAndFeatures, selections: Selections) {
    this.canvas = stage.canvas;
    this.#stage = stage;
    this.#game = game;
    this.#world = game.world;
    this.#selections = selections;
    this.#nameplates = new Nameplates(stage.layers.labels, stage.textCache, stage.camera);
    this.#place = this.#arrive();
  }

  /** Runs until `signal` aborts. */
  run(signal: AbortSignal): void {
    const stopListening = this.#world.onFrame((frame, newMap) => {
      if (newMap) this.#place = this.#arrive();
      const now = performance.now();
      this.#place.actorSet.applyFrame(frame, now);
      for (const { onFrame } of this.#place.extras) onFrame?.(frame, now);
    });
    signal.addEventListener('abort', stopListening);
    let last = performance.now();
    const onFrame = (now: number): void => {
      if (signal.aborted) return;
      requestAnimationFrame(onFrame);
      if (now - last < this.#stage.shortestFrameMs) return;
      const ms = now - last;
      last = now;
      this.#draw(now, ms);
    };
    requestAnimationFrame(onFrame);
  }

  clickableAt(point: Point): Clickable | null {
    const others = this.#visible.filter(({ view, gone }) => !gone && view.id !== this.#world.me.value.id);
    const travelPoint = this.#signs.find(({ box }) => contains(box, point.x, point.y))?.travelPoint;
    const entity = actorAt(others, this.#stage.camera.toWorld(point))?.view;
    return entity && (!travelPoint || isFoe(entity)) ? entity : (travelPoint ?? null);
  }

  playerAt(point: Point): CharacterView | null {
    const me = this.#world.me.value;
    const player = this.#visible.filter(({ view }) => view.id === me.id);
    return actorAt(player, this.#stage.camera.toWorld(point)) ? me : null;
  }

  tileAt(point: Point): Point {
    const pixel = this.#stage.camera.toWorld(point);
    const { x, y } = pixelToTile(pixel.x, pixel.y);
    return { x: Math.round(x), y: Math.round(y) };
  }

  hover(thing: Clickable | null): void {
    this.#hovered = thing;
  }

  zoom(steps: number): void {
    this.#stage.camera.zoomBy(steps);
  }

  #arrive(): Place {
    const map = this.#world.map.value;
    this.ready.value = false;
    this.#visible = [];
    this.#signs = [];
    const { codex, siegeRules } = this.#world;
    const extras = this.#game.features.flatMap(({ scene }) => scene?.(this.#world) ?? []);
    const scenery = new Scenery(
      map,
      (place) => bannerColourAt(codex, siegeRules, map, place),
      extras.flatMap(({ gateways }) => gateways ?? []),
    );
    const { prediction } = this.#selections;
    return {
      actorSet: new ActorSet(this.#game, prediction && trackOf(prediction)),
      scenery,
      extras,
      since: performance.now(),
    };
  }

  #draw(now: number, ms: number): void {
    const { camera, textures, layers, brushes, textCache } = this.#stage;
    const { actorSet, scenery, extras } = this.#place;
    const { map, me, self, clock } = this.#world;
    actorSet.advance(ms);
    const player = actorSet.actors.get(me.value.id);
    if (!player) return;
    textures.advance(now);
    // Sent across the map, as to a graveyard, the player would look at unbaked darkness.
    if (!contains(camera.view(), player.feet.x, player.feet.y)) {
      this.ready.value = false;
      this.#place.since = now;
    }
    camera.aim(shifted(player.feet, 0, -20 - Math.round(80 * player.lift)), innerWidth, innerHeight);

    const target = this.#actorOf(this.#selections.target.value);
    const sightlines = this.#sightlines(target ? [player, target] : [player]);
    const missingGround = drawGround(layers.ground, textures, map.value, camera);
    const keyActors = target?.view.kind === 'character' && target !== player ? [target, player] : [player];
    const drawables = [
      ...scenery.drawables(textures, camera.view(), sightlines, ms / 1000),
      ...this.#chooseSprites(player, ms),

      ...extras.flatMap(({ sprites }) => sprites?.(textures, { all: this.#visible, key: keyActors }, now) ?? []),
    ];
    if (missingGround + scenery.missing === 0 || now - this.#place.since > LONGEST_LOADING_MS) this.ready.value = true;

    const ambient = self.value.instance ? TORCHLIGHT : daylightAt(clock.value);
    const light = me.value.life === 'alive' ? ambient : GHOST_LIGHT;
    this.#drawSprites(drawables, now / 1000, light.darkness);
    actorSet.hazards.draw(brushes, now);
    this.#drawMarks(player, target, now / 1000);
    for (const { drawUnderEffects } of extras) drawUnderEffects?.(brushes, this.#visible, now);
    actorSet.effects.draw(brushes, now);
    for (const { drawOverEffects } of extras) drawOverEffects?.(brushes, now);
    this.#drawNameplates(target, ms);
    actorSet.floatingText.draw(layers.labels, textCache, camera, now);
    this.#stage.present(light.tint);
  }

  #actorOf(thing: Clickable | null): Actor | undefined {
    return thing && !isTravelPoint(thing) ? this.#place.actorSet.actors.get(thing.id) : undefined;
  }

  #sightlines(actors: Actor[]): Sightline[] {
    const { travelPoints, me, self } = this.#world;
    // A dungeon's walls stand close, and must hide nobody who is in the fight.
    const fighters = self.value.instance ? this.#visible.filter(({ view }) => isFighter(view) && view.fighting) : [];
    const portals = travelPoints.value.filter(
      (travelPoint) => travelPoint.kind === 'portal' && within(me.value, travelPoint, PORTAL_NOTICE_TILES),
    );
    return [
      ...actors
        .filter(({ view }) => view.kind !== 'structure')
        .flatMap(({ chest, tile }) => SHOULDERS.map((x) => ({ ...shifted(chest, x, 0), depth: tile.x + tile.y }))),
      ...fighters.map(({ chest, tile }) => ({ ...chest, depth: tile.x + tile.y })),
      ...portals.map(({ x, y }) => ({ ...shifted(tileToPixel(x, y), 0, -20), depth: x + y })),
    ];
  }

  #chooseSprites(player: Actor, ms: number): Drawable[] {
    const { actorSet, scenery, extras } = this.#place;
    const near = this.#stage.camera.view(ACTOR_MARGIN);
    const drawables: Drawable[] = [];
    this.#visible = [];
    for (const actor of actorSet.actors.values()) {
      const { feet } = actor;
      actor.graphic = null;
      if (!contains(near, feet.x, feet.y) || extras.some(({ hides }) => hides?.(actor.view))) continue;
      actor.chooseSprite(this.#stage.textures, this.#world, actor === player);
      if (!actor.graphic) continue;
      this.#visible.push(actor);
      if (actor instanceof SpriteActor) actor.makeWayFor(player, ms);
      drawables.push(...actor.drawables(scenery.buildings));
    }
    const screen = this.#stage.camera.view();
    this.#stage.gauges.characters = this.#visible.filter(
      ({ view, feet }) => view.kind === 'character' && contains(screen, feet.x, feet.y),
    ).length;
    return drawables;
  }

  #drawSprites(drawables: Drawable[], seconds: number, darkness: number): void {
    const { layers, brushes } = this.#stage;
    for (const { graphic, pixel, alpha, sink = 0 } of drawables.sort((a, b) => a.depth - b.depth)) {
      if (graphic.shadow) layers.shadows.draw(graphic.shadow, pixel.x, pixel.y, { alpha: SHADOW_OPACITY * alpha });
      layers.drawables.draw(graphic.body, pixel.x, pixel.y + sink, { alpha });
      for (const emitter of graphic.emitters) drawEmitter(brushes, emitter, pixel, seconds, darkness);
    }
  }

  #drawMarks(player: Actor, target: Actor | undefined, seconds: number): void {
    const { brushes } = this.#stage;
    const hovered = this.#actorOf(this.#hovered);
    const destination = this.#selections.destination.value ?? this.#world.self.value.corpse;
    const { codex, members } = this.#world;
    for (const actor of this.#visible) drawMarks(brushes, codex, actor, members.value.has(actor.view.id), seconds);
    drawGlows(brushes, codex, this.#visible, [player, target], seconds);
    if (hovered && hovered !== target) drawSelection(brushes, hovered, '#ffffff', 0.5);
    if (target) drawSelection(brushes, target, isFoe(target.view) ? '#ff5040' : '#ffe070', 1);
    if (destination) drawDestination(brushes, destination, seconds);
  }

  #drawNameplates(target: Actor | undefined, ms: number): void {
    const { codex, me, self, members, travelPoints } = this.#world;
    const { profession } = self.value;
    const flaggers = this.#game.features.flatMap(({ nameplate }) => nameplate ?? []);
    const flagsOf = (entity: VisibleEntity): NameplateFlags => {
      const flags: NameplateFlags = {};
      for (const flagger of flaggers) Object.assign(flags, flagger(this.#world, entity));
      return flags;
    };
    const noticed = new Set(
      [me.value.id, target?.view.id, this.#actorOf(this.#hovered)?.view.id].filter((id) => id !== undefined),
    );
    this.#nameplates.drawNames(
      codex,
      this.#visible,
      { ...me.value, profession, members: members.value, flagsOf },
      noticed,
      ms,
    );
    for (const { drawLabels } of this.#place.extras) drawLabels?.(this.#stage);
    this.#signs = travelPoints.value.map((travelPoint) => ({
      travelPoint,
      box: this.#nameplates.drawSign(travelPoint, signOf(this.#game, travelPoint), travelPoint === this.#hovered),
    }));
  }
}
