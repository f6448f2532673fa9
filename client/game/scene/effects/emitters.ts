import type { Point } from '../../../../src/kernel/geometry.ts';
import type { Emitter } from '../../../art/subjects.ts';
import type { Brushes } from '../drawing/brush.ts';
import { scatter, shifted } from '../drawing/maths.ts';

/** `darkness` runs from 0 by day to 1 at night. */
type Draw = (brushes: Brushes, at: Point, seconds: number, darkness: number) => void;

const FLAME = ['#ee5a1c', '#ffa030', '#fff2b8'];

const EMITTERS: Record<Emitter['kind'], Draw> = {
  fire: ({ air, light }, at, seconds, darkness) => {
    for (const [layer, colour] of FLAME.entries()) {
      for (let tongue = 0; tongue < 5; tongue++) {
        const life = seconds * 1.8 + tongue / 5;
        const age = life % 1;
        const sway = (scatter(tongue, Math.floor(life)) - 0.5) * (10 - layer * 3) * (1 - age / 2);
        air.dab(
          'disc',
          shifted(at, sway, -age * (24 - layer * 7)),
          (8 - layer * 2) * (1 - age * 0.8),
          colour,
          0.85,
          1.25,
        );
      }
    }
    light.dab('glow', shifted(at, 0, -6), 34 + darkness * 50 + Math.sin(seconds * 11) * 2, '#ff9030', 0.4);
  },
  lamp: ({ light }, at, _seconds, darkness) =>
    light.dab('glow', at, 18 + darkness * 38, '#ffc060', 0.35 + darkness * 0.15),
  smoke: ({ air }, at, seconds) => {
    for (let puff = 0; puff < 7; puff++) {
      const age = (seconds * 0.22 + puff / 7) % 1;
      air.dab(
        'disc',
        shifted(at, age * age * 36 + Math.sin(puff * 5) * 3, -age * 62),
        5 + age * 13,
        '#f0ece6',
        0.36 * (1 - age),
      );
    }
  },
  magic: ({ light }, at, seconds, darkness) => {
    light.dab('glow', at, 38 + Math.sin(seconds * 2) * 4, '#7aa0ff', 0.3 + darkness * 0.2);
    for (let mote = 0; mote < 5; mote++) {
      const age = (seconds * 0.4 + mote / 5) % 1;
      light.dab(
        'glow',
        shifted(at, Math.cos(age * 8 + mote * 2) * 18, 20 - age * 50),
        4,
        '#d8e8ff',
        Math.sin(age * Math.PI),
      );
    }
  },
};

export function drawEmitter(
  brushes: Brushes,
  emitter: Emitter,
  anchor: Point,
  seconds: number,
  darkness: number,
): void {
  const at = shifted(anchor, emitter.x, emitter.y);
  EMITTERS[emitter.kind](brushes, at, seconds + scatter(at.x, at.y) * 9, darkness);
}
