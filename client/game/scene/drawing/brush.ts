import { distance, type Point } from '../../../../src/kernel/geometry.ts';
import type { Layer, Picture } from './layer.ts';
import { type Pen, paint } from './paint.ts';

const RADIUS = 32;
const SQUARE = { x: -RADIUS, y: -RADIUS, width: 2 * RADIUS, height: 2 * RADIUS };

function fade(pen: Pen, stops: [number, number][]): void {
  const gradient = pen.createRadialGradient(0, 0, 0, 0, 0, RADIUS);
  for (const [at, alpha] of stops) gradient.addColorStop(at, `rgb(255 255 255 / ${alpha})`);
  pen.fillStyle = gradient;
  pen.fillRect(SQUARE.x, SQUARE.y, SQUARE.width, SQUARE.height);
}

function circle(pen: Pen, radius: number, lineWidth: number): void {
  pen.beginPath();
  pen.arc(0, 0, radius, 0, 2 * Math.PI);
  Object.assign(pen, { lineWidth, strokeStyle: '#fff' }).stroke();
}

function solid(path: string): (pen: Pen) => void {
  return (pen) => Object.assign(pen, { fillStyle: '#fff' }).fill(new Path2D(path));
}

/** White shapes, to be tinted and stretched. */
const SHAPES = {
  glow: (pen: Pen): void =>
    fade(pen, [
      [0, 1],
      [0.4, 0.44],
      [1, 0],
    ]),
  disc: (pen: Pen): void =>
    fade(pen, [
      [0.75, 1],
      [1, 0],
    ]),
  patch: (pen: Pen): void =>
    fade(pen, [
      [0.96, 1],
      [1, 0],
    ]),
  shell: (pen: Pen): void =>
    fade(pen, [
      [0.5, 0.05],
      [0.92, 0.8],
      [1, 0],
    ]),
  /** Clear in its inner third. */
  moat: (pen: Pen): void =>
    fade(pen, [
      [0.32, 0],
      [0.35, 1],
      [0.8, 0.8],
      [1, 0],
    ]),
  diamond: solid('M-32 0L0 -32L32 0L0 32z'),
  spike: solid('M-32 -30L32 0L-32 30z'),
  chevron: solid('M-32 -31H-4L32 0L-4 31H-32L4 0z'),
  drop: solid('M0 -31Q22 2 20 12A20 19 0 0 1 -20 12Q-22 2 0 -31z'),
  note: solid('M0 -31h6q4 10 14 15q10 10 1 24q2 -16 -15 -19v30a15 12 0 1 1 -6 -10z'),
  ring: (pen: Pen): void => circle(pen, RADIUS - 2, 3),
  rune: (pen: Pen): void => {
    circle(pen, RADIUS - 2, 2.5);
    circle(pen, RADIUS - 7, 1.2);
    pen.beginPath();
    for (let point = 0; point <= 7; point++) {
      const angle = (point * 6 * Math.PI) / 7;
      pen.lineTo(Math.cos(angle) * (RADIUS - 7), Math.sin(angle) * (RADIUS - 7));
    }
    pen.stroke();
  },
  crescent: (pen: Pen): void => {
    const gradient = pen.createLinearGradient(0, -RADIUS, 0, RADIUS / 2);
    gradient.addColorStop(0, '#ffffff00');
    gradient.addColorStop(1, '#ffffff');
    pen.fillStyle = gradient;
    pen.fill(new Path2D('M-22 -30q60 4 46 58q-4 -40 -46 -58'));
  },
  line: (pen: Pen): void => {
    const gradient = pen.createLinearGradient(0, -RADIUS, 0, RADIUS);
    for (const [at, colour] of ['#fff0', '#fff', '#fff', '#fff0'].entries()) gradient.addColorStop(at / 3, colour);
    pen.fillStyle = gradient;
    pen.fillRect(SQUARE.x, SQUARE.y, SQUARE.width, SQUARE.height);
  },
};
export type Shape = keyof typeof SHAPES;

const pictures = new Map<Shape, Picture>();

function pictureOf(shape: Shape): Picture {
  const picture = pictures.get(shape) ?? paint(SQUARE, SHAPES[shape]);
  pictures.set(shape, picture);
  return picture;
}

/** Draws simple shapes on a layer, in the world's pixels. */
export class Brush {
  readonly #layer: Layer;

  constructor(layer: Layer) {
    this.#layer = layer;
  }

  /** A negative radius mirrors the shape. `aspect` is its height over its width: a half lies flat on the ground. */
  dab(shape: Shape, at: Point, radius: number, tint: string, alpha = 1, aspect = 1): void {
    const scaleX = radius / RADIUS;
    this.#layer.draw(pictureOf(shape), at.x, at.y, { scaleX, scaleY: Math.abs(scaleX) * aspect, tint, alpha });
  }

  line(from: Point, to: Point, width: number, tint: string, alpha = 1): void {
    this.stretch('line', from, to, width, tint, alpha);
  }

  /** A shape that points from one place to another. */
  stretch(shape: Shape, from: Point, to: Point, width: number, tint: string, alpha = 1): void {
    this.#layer.draw(pictureOf(shape), (from.x + to.x) / 2, (from.y + to.y) / 2, {
      scaleX: distance(from, to) / SQUARE.width,
      scaleY: width / SQUARE.height,
      rotation: Math.atan2(to.y - from.y, to.x - from.x),
      tint,
      alpha,
    });
  }
}

/** `floor` lies under people's feet, `air` covers them, and `light` adds to whatever is behind it. */
export type Brushes = Record<'floor' | 'air' | 'light', Brush>;
