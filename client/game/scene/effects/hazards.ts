import type { Point } from '../../../../src/kernel/geometry.ts';
import { TICK_MS } from '../../../../src/kernel/time.ts';
import type { MarkView } from '../../../../src/protocol/views.ts';
import { TILE_WIDTH, tileToPixel } from '../../../art/projection.ts';
import type { Brushes } from '../drawing/brush.ts';
import { scatter, shifted } from '../drawing/maths.ts';

const ERUPTION_MS = 700;
const RIM_PIECES = 40;
const FLAMES = 22;
const RED = '#f0321e';
const ORANGE = '#ff9a30';
const YELLOW = '#ffe9a0';

/** In the world's pixels. `radius` is half the width of its ellipse. */
interface Hazard {
  centre: Point;
  radius: number;
  starts: number;
  ends: number;
}

function around({ centre, radius }: Hazard, turns: number, share: number): Point {
  const angle = turns * 2 * Math.PI;
  return shifted(centre, Math.cos(angle) * radius * share, (Math.sin(angle) * radius * share) / 2);
}

function drawWarning({ floor, light }: Brushes, hazard: Hazard, filled: number): void {
  const { centre, radius } = hazard;
  floor.dab('patch', centre, radius, RED, 0.3, 0.5);
  floor.dab('patch', centre, radius * filled, RED, 0.55, 0.5);
  light.dab('shell', centre, radius * filled, ORANGE, 0.4, 0.5);
  for (let piece = 0; piece < RIM_PIECES; piece++) {
    const [from, to] = [around(hazard, piece / RIM_PIECES, 1), around(hazard, (piece + 1) / RIM_PIECES, 1)];
    floor.line(from, to, 7, RED);
    // Light is not dimmed by the night.
    light.line(from, to, 3, RED, 0.55 + Math.sin(filled * filled * 40) * 0.25);
  }
}

function drawEruption({ floor, air, light }: Brushes, hazard: Hazard, t: number): void {
  floor.dab('patch', hazard.centre, hazard.radius, ORANGE, 0.8 - t, 0.5);
  light.dab('glow', hazard.centre, hazard.radius * 1.4, ORANGE, 1 - t, 0.6);
  for (let flame = 0; flame < FLAMES; flame++) {
    const foot = around(hazard, scatter(flame, 1), Math.sqrt(scatter(flame, 2)) * 0.9);
    const at = shifted(foot, 0, -Math.sqrt(t) * (30 + scatter(flame, 3) * 50));
    air.dab('disc', at, 11 * (1 - t), flame % 2 ? RED : ORANGE, 0.8, 2.4);
    light.dab('glow', at, 12, YELLOW, 1 - t, 2.4);
  }
}

/** Marked ground: a circle that fills, and then erupts. */
export class Hazards {
  readonly #hazards = new Map<number, Hazard>();

  mark(view: MarkView, tick: number, now: number): void {
    this.#hazards.set(view.id, {
      centre: tileToPixel(view.x, view.y),
      radius: (view.radius * TILE_WIDTH) / Math.SQRT2,
      starts: now + (view.starts - tick) * TICK_MS,
      ends: now + (view.ends - tick) * TICK_MS,
    });
    // A hidden tab draws nothing, and would keep them all.
    this.#forget(now);
  }

  draw(brushes: Brushes, now: number): void {
    this.#forget(now);
    for (const hazard of this.#hazards.values()) {
      const { starts, ends } = hazard;
      if (now < ends) drawWarning(brushes, hazard, Math.max(0, now - starts) / (ends - starts));
      else drawEruption(brushes, hazard, (now - ends) / ERUPTION_MS);
    }
  }

  #forget(now: number): void {
    for (const [id, { ends }] of this.#hazards) if (now > ends + ERUPTION_MS) this.#hazards.delete(id);
  }
}
