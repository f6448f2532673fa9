// The banners that show over a crowd where each side stands.
import type { Side } from '../../../../../src/features/siege/protocol/sides.ts';
import type { Actor } from '../../../scene/actors/actor.ts';
import { shifted } from '../../../scene/drawing/maths.ts';
import { type Pen, paint } from '../../../scene/drawing/paint.ts';
import type { Graphic } from '../../../scene/drawing/texture-cache.ts';
import type { Drawable } from '../../../scene/scenery.ts';
import { SIDE_COLOURS, SIDE_NUMERALS } from '../../../world/appearance.ts';
import { bearersAmong } from './bearers.ts';

const BOX = { x: -22, y: -150, width: 44, height: 112 };
const POLE = 'M0 -40V-147M-18 -141H18';
const CLOTH = 'M-16 -141h32v46l-16 -10l-16 10z';
const SHIELD = 'M-8 -134h16v11q0 7 -8 11q-8 -4 -8 -11z';
const OUTLINE = '#15111c';
/** Over gates and walls, and under whoever is shown through them. */
const DEPTH = 400;
const CHOOSE_MS = 500;

const graphics = new Map<Side, Graphic>();

function drawBanner(pen: Pen, side: Side): void {
  const [pole, cloth] = [new Path2D(POLE), new Path2D(CLOTH)];
  Object.assign(pen, { lineCap: 'round', lineJoin: 'round', strokeStyle: OUTLINE, lineWidth: 5 });
  pen.stroke(pole);
  pen.stroke(cloth);
  Object.assign(pen, { strokeStyle: '#c8a868', lineWidth: 2.5 }).stroke(pole);
  Object.assign(pen, { fillStyle: SIDE_COLOURS[side], strokeStyle: '#f3e3b8', lineWidth: 1.5 }).fill(cloth);
  pen.stroke(cloth);
  Object.assign(pen, {
    fillStyle: '#ffffff',
    font: 'bold 24px Verdana, "DejaVu Sans", sans-serif',
    textAlign: 'center',
  });
  if (SIDE_NUMERALS[side]) pen.fillText(SIDE_NUMERALS[side], 0, -114);
  else pen.fill(new Path2D(SHIELD));
}

function graphicOf(side: Side): Graphic {
  const graphic = graphics.get(side) ?? {
    body: paint(BOX, (pen) => drawBanner(pen, side), 2),
    shadow: null,
    emitters: [],
  };
  graphics.set(side, graphic);
  return graphic;
}

function sideOf({ view }: Actor): Side | null {
  return view.kind === 'character' && view.life === 'alive' && !view.riding ? view.side : null;
}

export class Banners {
  #bearers: ReadonlySet<number> = new Set();
  #chosenAt = Number.NEGATIVE_INFINITY;

  drawables(actors: readonly Actor[], now: number): Drawable[] {
    if (now - this.#chosenAt > CHOOSE_MS) this.#choose(actors, now);
    return actors.flatMap((actor) => {
      const side = this.#bearers.has(actor.view.id) && sideOf(actor);
      const depth = DEPTH + actor.tile.x + actor.tile.y;
      return side
        ? [{ graphic: graphicOf(side), pixel: shifted(actor.feet, 10, 0), depth, alpha: actor.presence }]
        : [];
    });
  }

  #choose(actors: readonly Actor[], now: number): void {
    const fighters = actors.flatMap((actor) => {
      const [side, { id, x, y }] = [sideOf(actor), actor.view];
      return side ? [{ id, x, y, side }] : [];
    });
    this.#bearers = new Set(bearersAmong(fighters, this.#bearers).map(({ id }) => id));
    this.#chosenAt = now;
  }
}
