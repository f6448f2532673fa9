// What is drawn live around a castle's parts: glows, the crown's shield and progress, and the player's task.

import { type Point, withinSquare } from '../../../../../src/kernel/geometry.ts';
import type { FittingView, StructureView } from '../../../../../src/protocol/views.ts';
import { FLAG_DEVICES } from '../../../../art/animations.ts';
import { TILE_WIDTH, tileToPixel } from '../../../../art/projection.ts';
import type { Actor } from '../../../scene/actors/actor.ts';
import type { Brushes } from '../../../scene/drawing/brush.ts';
import { shifted } from '../../../scene/drawing/maths.ts';
import type { TextureCache } from '../../../scene/drawing/texture-cache.ts';
import type { Drawable } from '../../../scene/scenery.ts';
import { lightened, SIDE_COLOURS } from '../../../world/appearance.ts';
import type { World } from '../../../world/world.ts';
import { ownOrderOf, ownTaskOf } from '../army/tasks.ts';
import { postOf } from '../battle/objectives.ts';

const GOLD = '#ffd860';
const ICE = '#8fd0ff';
/** Where a braced gate's shields are: in tiles from its middle, and in pixels below its arch. */
const BRACES = { along: [-1.5, 0, 1.5], belowArch: 62 };
/** Nothing farther than this from the player is on the screen. */
const SCREEN_TILES = 30;
const DASH_TILES = 0.6;
const RING = { radius: 96, pieces: 60 };

/** Half the width of a circle of so many tiles. */
const pixelsOf = (tiles: number): number => (tiles * TILE_WIDTH) / Math.SQRT2;

function drawProgress({ floor }: Brushes, centre: Point, share: number, colour: string): void {
  const rim = (piece: number): Point => {
    const angle = (piece / RING.pieces) * 2 * Math.PI;
    return shifted(centre, Math.sin(angle) * RING.radius, (-Math.cos(angle) * RING.radius) / 2);
  };
  for (let piece = 0; piece < RING.pieces; piece++) {
    floor.line(rim(piece - 0.1), rim(piece + 1.1), 15, '#4a4254');
  }
  for (let piece = 0; piece < share * RING.pieces; piece++) floor.line(rim(piece - 0.1), rim(piece + 1.1), 13, colour);
}

function drawCrown(brushes: Brushes, world: World, { feet, head }: Actor, view: FittingView, seconds: number): void {
  const { light, air } = brushes;
  const jewel = shifted(head, 0, 22);
  if (view.active) {
    light.dab('glow', jewel, 52 + Math.sin(seconds * 3) * 5, GOLD, 0.22);
    light.dab('glow', shifted(feet, 0, -90), 26, GOLD, 0.18, 5);
  } else {
    air.dab('shell', jewel, 34, ICE, 0.8);
    light.dab('ring', jewel, 34, ICE, 0.45 + Math.sin(seconds * 2) * 0.15);
    light.dab('rune', jewel, 33, ICE, 0.45, 0.45);
  }
  const crown = world.board('castle')?.crown;
  const side = crown?.holder?.side;
  if (!side || side === 'Defense' || !world.siegeRules) return;
  drawProgress(brushes, feet, (crown.progress[side] ?? 0) / world.siegeRules.crownSeconds, GOLD);
}

/** A glow. A life stone also has a faint ring that shows how far it heals. */
function drawHealing({ floor }: Brushes, world: World, { feet }: Actor, view: StructureView, seconds: number): void {
  if (!world.siegeRules || view.look === 'gate' || view.life !== 'alive' || view.built < 1) return;
  const colour = lightened(SIDE_COLOURS[view.side], 0.5);
  const radius = pixelsOf(world.siegeRules.lifeStone.healTiles);
  if (view.structure === 'lifeStone') floor.dab('shell', feet, radius, colour, 0.3 + Math.sin(seconds * 2) * 0.08, 0.5);
  floor.dab('glow', feet, 70, colour, 0.7, 0.5);
}

/** A dashed line shows the square in which each heals. It may be on the screen when its statue is not. */
function drawStatueRanges({ floor }: Brushes, world: World): void {
  const rules = world.siegeRules;
  if (rules?.statue.behaviour !== 'guardian') return;
  const { healTiles } = rules.guardian;
  for (const work of world.board('castle')?.structures ?? []) {
    const post = work.kind === 'statue' && work.alive && postOf(rules, work);
    if (!post || !withinSquare(post, world.me.value, healTiles + SCREEN_TILES)) continue;
    const edge = healTiles + 0.5;
    const at = (right: number, down: number): Point => tileToPixel(post.x + right, post.y + down);
    for (let along = -edge; along < edge; along++) {
      for (const across of [-edge, edge]) {
        floor.line(at(along, across), at(along + DASH_TILES, across), 7, ICE, 0.7);
        floor.line(at(across, along), at(across, along + DASH_TILES), 7, ICE, 0.7);
      }
    }
  }
}

/** A row of shields across the gate, which is brighter the more it keeps off. */
function drawBracing({ air, light }: Brushes, { head }: Actor, share: number, seconds: number): void {
  const alpha = 0.35 + share * 0.7 + Math.sin(seconds * 3) * 0.05;
  for (const tiles of BRACES.along) {
    const { x, y } = tileToPixel(tiles, 0);
    const at = shifted(head, x, y + BRACES.belowArch);
    air.dab('shell', at, 26, SIDE_COLOURS.Defense, alpha, 1.4);
    light.dab('rune', at, 24, ICE, alpha * 0.8, 1.4);
  }
}

export function drawCastleMarks(brushes: Brushes, world: World, actors: readonly Actor[], seconds: number): void {
  drawStatueRanges(brushes, world);
  for (const actor of actors) {
    const { view } = actor;
    if (view.kind === 'structure') drawHealing(brushes, world, actor, view, seconds);
    if (view.kind === 'structure' && view.braced > 0) drawBracing(brushes, actor, view.braced, seconds);
    if (view.kind === 'character' && view.side && view.life === 'alive')
      brushes.floor.dab('disc', actor.feet, 27, SIDE_COLOURS[view.side], 0.6 * actor.presence, 0.5);
    if (view.kind !== 'fitting') continue;
    if (view.look === 'crown') drawCrown(brushes, world, actor, view, seconds);
    if (view.look === 'switch' && view.active) {
      brushes.light.dab('glow', actor.feet, 80, GOLD, 0.4, 0.5);
      brushes.light.dab('glow', shifted(actor.feet, 0, -70), 34, GOLD, 0.25, 3.4);
    }
  }
  const castle = world.board('castle');
  const task = castle && ownTaskOf(castle);
  const { side } = world.me.value;
  if (!task || !side) return;
  const pulse = (seconds * 0.6) % 1;
  brushes.floor.dab('ring', tileToPixel(task.x, task.y), 24 + pulse * 50, SIDE_COLOURS[side], 1 - pulse, 0.5);
}

/** The standard where the player has been ordered to, if there is one. */
export function orderFlag(textures: TextureCache, world: World): Drawable[] {
  const { me, map } = world;
  const order = ownOrderOf(world.board('castle'));
  const { side } = me.value;
  if (!order || !side) return [];
  const [frame, owner] = [FLAG_DEVICES.indexOf(order.order), SIDE_COLOURS[side]];
  const graphic = textures.get(
    { kind: 'castle', piece: 'flag', frame, wear: 0, facing: 1, theme: map.value.theme, owner },
    'soon',
  );
  return graphic ? [{ graphic, pixel: tileToPixel(order.x, order.y), depth: order.x + order.y - 0.01, alpha: 1 }] : [];
}
