// Stones in the air.
import { distance, type Point } from '../../../../../src/kernel/geometry.ts';
import { tileToPixel } from '../../../../art/projection.ts';
import type { Brushes } from '../../../scene/drawing/brush.ts';
import { between, scatter, shifted } from '../../../scene/drawing/maths.ts';
import { DUST, drawDust } from '../../../scene/effects/dust.ts';

const IMPACT_MS = 1100;
/** The height of a stone's arc against its length, and of the arm that it leaves, in pixels. */
const LOFT = 0.3;
const ARM_HEIGHT = 90;
const STONE = '#4a464e';

interface Shot {
  from: Point;
  to: Point;
  starts: number;
  lands: number;
}

/** It crosses the valley in a moment, so it lingers at both ends, where somebody is looking. */
function progress(t: number): number {
  return (t ** 3 / (t ** 3 + (1 - t) ** 3)) * 0.88 + t * 0.12;
}

function drawFlight({ floor, air, light }: Brushes, { from, to }: Shot, t: number): void {
  const along = (behind: number): Point => {
    const share = progress(Math.max(0, t - behind));
    const height = 4 * share * (1 - share) * distance(from, to) * LOFT + (1 - share) * ARM_HEIGHT;
    return shifted(between(from, to, share), 0, -height);
  };
  floor.dab('glow', between(from, to, progress(t)), 24, '#101830', 0.7, 0.5);
  for (let puff = 23; puff >= 0; puff--) {
    const at = shifted(along(puff * 0.003), (scatter(puff, t) - 0.5) * puff * 0.6, 0);
    const colour = puff > 12 ? STONE : puff % 2 ? '#ee5a1c' : '#ffa030';
    air.dab('glow', at, 26 - puff * 0.5, colour, 1 - puff * 0.03);
  }
  air.dab('patch', along(0), 12, '#241c20');
  air.dab('disc', shifted(along(0), -2, -3), 8, STONE);
  light.dab('glow', along(0.01), 46, '#ff9030', 0.3);
}

function drawImpact(brushes: Brushes, { to, starts }: Shot, t: number): void {
  brushes.floor.dab('glow', to, 60, '#1c1410', 2 - t * 2, 0.5);
  brushes.floor.dab('shell', to, 30 + 130 * Math.sqrt(t), DUST, 1 - t, 0.5);
  drawDust(brushes, to, 90, t, starts % 100);
  for (let chip = 0; chip < 12; chip++) {
    const angle = chip * 2.4;
    const out = (50 + scatter(chip, 1) * 90) * t;
    const height = 4 * t * (1 - t) * (30 + scatter(chip, 2) * 60);
    const at = shifted(to, Math.cos(angle) * out, (Math.sin(angle) * out) / 2 - height);
    brushes.air.dab('patch', at, 2.5 + scatter(chip, 3) * 3, STONE, 4 - t * 4);
  }
}

/** What machines have thrown. */
export class Shots {
  #shots: Shot[] = [];

  /** From tile to tile. It replaces a stone that is in the air for the same tile, as both a mark and an event tell of it. */
  launch(from: Point, to: Point, seconds: number, now: number): void {
    // A hidden tab draws nothing, and would keep them all.
    this.#forget(now);
    const shot = {
      from: tileToPixel(from.x, from.y),
      to: tileToPixel(to.x, to.y),
      starts: now,
      lands: now + seconds * 1000,
    };
    this.#shots = [...this.#shots.filter((other) => other.lands < now || distance(other.to, shot.to) > 0), shot];
  }

  draw(brushes: Brushes, now: number): void {
    this.#forget(now);
    for (const shot of this.#shots) {
      const { starts, lands } = shot;
      if (now < lands) drawFlight(brushes, shot, Math.max(0, now - starts) / (lands - starts));
      else drawImpact(brushes, shot, (now - lands) / IMPACT_MS);
    }
  }

  #forget(now: number): void {
    this.#shots = this.#shots.filter(({ lands }) => now < lands + IMPACT_MS);
  }
}
