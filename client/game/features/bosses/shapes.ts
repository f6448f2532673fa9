// How each hazard is drawn. Arrows, dashes and spikes say again what the colours say.
import type { HazardKind } from '../../../../src/content/schema/creatures.ts';
import { distance, type Point } from '../../../../src/kernel/geometry.ts';
import type { Actor } from '../../scene/actors/actor.ts';
import type { Brushes } from '../../scene/drawing/brush.ts';
import { around, between, scatter, shifted } from '../../scene/drawing/maths.ts';
import { drawRim, drawWarning, flicker, RED } from '../../scene/effects/circles.ts';
import { WHITE } from '../../scene/effects/motifs.ts';
import { drawCover, SAFE } from './cover.ts';
import { countInside } from './demands.ts';
import type { Sighting } from './sighting.ts';

const BLUE = '#3f96ff';
export const GOLD = '#ffd040';
export const PURPLE = '#c070ff';
const DARK = '#15111c';
const ARROW_PIXELS = 22;

type Shape = (brushes: Brushes, sighting: Sighting) => void;

/** A ring of arrows that march from one share of the radius to another. */
function drawArrows({ floor }: Brushes, { circle, seconds }: Sighting, from: number, to: number): void {
  const { centre, radius } = circle;
  const age = (seconds * 0.9) % 1;
  const out = radius * (from + (to - from) * age);
  const count = radius > 150 ? 12 : 8;
  for (let arrow = 0; arrow < count; arrow++) {
    const at = (ahead: number): Point => around(centre, out + ahead * Math.sign(to - from), (arrow + 0.5) / count);
    floor.stretch('chevron', at(0), at(ARROW_PIXELS), 18, WHITE, Math.min(1, 6 * age + 0.3, 6 - 6 * age + 0.3));
  }
}

/** A bobbing arrow over whoever is meant, clear of its name. */
function pointAt({ air }: Brushes, actor: Actor | undefined, colour: string, seconds: number): void {
  if (!actor) return;
  const tip = shifted(actor.head, 0, -34 + Math.sin(seconds * 7) * 4);
  air.stretch('spike', shifted(tip, 0, -26), shifted(tip, 0, 4), 32, DARK);
  air.stretch('spike', shifted(tip, 0, -24), tip, 25, colour);
}

function drawFilling(brushes: Brushes, { circle, filled }: Sighting, colour: string, dashed = false): void {
  brushes.floor.dab('patch', circle.centre, circle.radius, colour, 0.25, 0.5);
  brushes.floor.dab('patch', circle.centre, circle.radius * filled, colour, 0.4, 0.5);
  drawRim(brushes, circle, colour, flicker(filled), dashed);
}

const getOut: Shape = (brushes, sighting) => {
  drawWarning(brushes, sighting.circle, sighting.filled);
  drawArrows(brushes, sighting, 0.5, 0.85);
  pointAt(brushes, sighting.bearer, RED, sighting.seconds);
};

const pool: Shape = (brushes, sighting) => {
  const { circle, filled, seconds, hazard } = sighting;
  if (filled < 1) return getOut(brushes, sighting);
  brushes.floor.dab('patch', circle.centre, circle.radius, '#a01810', 0.85, 0.5);
  brushes.light.dab('glow', circle.centre, circle.radius, RED, 0.45, 0.5);
  drawRim(brushes, circle, RED, 0.5);
  for (let bubble = 0; bubble < 9; bubble++) {
    const life = seconds * 0.8 + bubble / 9;
    const seed = Math.floor(life) + (hazard.id % 97);
    const at = around(circle.centre, circle.radius * Math.sqrt(scatter(bubble, seed)) * 0.85, scatter(seed, bubble));
    brushes.floor.dab('shell', at, 3 + (life % 1) * 10, '#ffc050', 2 - (life % 1) * 2, 0.75);
  }
};

const stack: Shape = (brushes, sighting) => {
  drawFilling(brushes, sighting, BLUE);
  drawArrows(brushes, sighting, 1.45, 1.1);
  pointAt(brushes, sighting.bearer, BLUE, sighting.seconds);
};

const soak: Shape = (brushes, sighting) => {
  const { world, hazard, circle } = sighting;
  const isFull = countInside(world, hazard) >= hazard.needs;
  drawFilling(brushes, sighting, GOLD, !isFull);
  if (isFull) return;
  brushes.light.dab('glow', shifted(circle.centre, 0, -50), 30, GOLD, 0.5, 3.5);
  drawArrows(brushes, sighting, 1.55, 1.2);
};

const closeIn: Shape = (brushes, sighting) => {
  const { circle, filled } = sighting;
  const { centre, radius } = circle;
  brushes.floor.dab('moat', centre, radius * 3, RED, 0.35 + filled * 0.35, 0.5);
  brushes.floor.dab('patch', centre, radius, SAFE, 0.3, 0.5);
  drawRim(brushes, { centre, radius: radius * (2.8 - filled * 1.8) }, RED, flicker(filled));
  drawRim(brushes, circle, SAFE, 0.6);
  drawArrows(brushes, sighting, 1.6, 1.2);
};

const kite: Shape = (brushes, { boss, bearer, circle, filled, seconds }) => {
  if (boss) drawWarning(brushes, { ...circle, centre: boss.feet }, filled);
  pointAt(brushes, bearer, RED, seconds);
  brushes.floor.dab('ring', circle.centre, 38, RED, 1, 0.5);
  const [from, to] = [boss?.feet ?? circle.centre, circle.centre];
  const length = distance(from, to);
  brushes.floor.line(from, to, 16, RED, 0.8);
  for (let out = (seconds * 90) % 36; out < length - 30; out += 36)
    brushes.floor.stretch(
      'chevron',
      between(from, to, out / length),
      between(from, to, (out + 16) / length),
      18,
      WHITE,
    );
};

const holdFire: Shape = ({ air, light }, { boss, filled, seconds }) => {
  if (!boss) return;
  const { chest, feet } = boss;
  const body = Math.max(30, (feet.y - chest.y) * 0.85);
  light.dab('shell', chest, body + 8, RED, filled * (0.7 + Math.sin(seconds * 8) * 0.2));
  for (let spike = 0; spike < 14; spike++) {
    const angle = (spike / 14) * 2 * Math.PI;
    const at = (out: number): Point => shifted(chest, Math.cos(angle) * out, Math.sin(angle) * out);
    const length = (spike % 2 ? 30 : 44) * (0.35 + filled * 0.65);
    air.stretch('spike', at(body - 2), at(body + length + 5), 20, DARK);
    air.stretch('spike', at(body), at(body + length), 14, filled < 1 ? '#dce0e8' : RED);
  }
};

/** Power is drawn into the boss. */
function gathering(colour: string): Shape {
  return ({ floor, light }, { boss, filled, seconds }) => {
    if (!boss) return;
    floor.dab('rune', boss.feet, 84, colour, 0.9, 0.5);
    light.dab('glow', boss.chest, 30 + filled * 50, colour, 0.6);
    for (let mote = 0; mote < 12; mote++) {
      const age = (seconds * 1.3 + scatter(mote, 1)) % 1;
      const at = (out: number): Point => around(boss.chest, out, mote / 12);
      light.stretch('diamond', at(160 - age * 130), at(130 - age * 130), 7, colour, Math.sin(age * Math.PI));
    }
  };
}

/** For an aura that has to come off its bearer, or else off the boss. */
function branded(colour: string): Shape {
  return (brushes, { boss, bearer, seconds }) => {
    const actor = bearer ?? boss;
    if (!actor) return;
    const size = bearer ? 44 : 84;
    brushes.floor.dab('rune', actor.feet, size + Math.sin(seconds * 6) * 3, colour, 1, 0.5);
    brushes.light.dab('shell', actor.chest, size, colour, 0.55, 1.15);
    pointAt(brushes, bearer, colour, seconds);
  };
}

export const SHAPES: Record<HazardKind, Shape> = {
  spread: getOut,
  'run-out': getOut,
  pool,
  stack,
  soak,
  'close-in': closeIn,
  hide: drawCover,
  kite,
  'hold-fire': holdFire,
  interrupt: gathering(PURPLE),
  pulse: gathering('#ff9a30'),
  dispel: branded(PURPLE),
  purge: branded(PURPLE),
  swap: branded(GOLD),
};
