import { TICK_MS } from '../../../../src/kernel/time.ts';
import type { MarkView } from '../../../../src/protocol/views.ts';
import { tileToPixel } from '../../../art/projection.ts';
import type { Brushes } from '../drawing/brush.ts';
import { type Circle, circleOf, drawEruption, drawWarning, ERUPTION_MS } from './circles.ts';

interface Hazard extends Circle {
  starts: number;
  ends: number;
}

/** Marked ground: a circle that fills, and then erupts. */
export class Hazards {
  readonly #hazards = new Map<number, Hazard>();

  mark(view: MarkView, tick: number, now: number): void {
    this.#hazards.set(view.id, {
      ...circleOf(tileToPixel(view.x, view.y), view.radius),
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
