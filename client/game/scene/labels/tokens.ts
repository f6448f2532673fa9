// The small signs on nameplates and maps. A feature may bring its own.
import type { Pen } from '../drawing/paint.ts';

export interface Token {
  id: string;
  /** Where it is, from the name. One above is never crowded out. */
  stands: 'before' | 'above';
  colour: string;
  /** SVG paths within `TOKEN_BOX`, with the token's foot at the origin. */
  outline: string;
  sign: string;
  lineWidth: number;
}

export const TOKEN_BOX = { x: -16, y: -37, width: 32, height: 39 };

/** A gold lozenge with an exclamation mark. */
export const WANTED: Token = {
  id: 'wanted',
  stands: 'before',
  colour: '#ffd040',
  outline: 'M0 -15l6.5 7.5l-6.5 7.5l-6.5 -7.5z',
  sign: 'M0 -11v3.5M0 -4.3v0.1',
  lineWidth: 2,
};

/** A coin with a tick. */
export const REWARD: Token = {
  id: 'reward',
  stands: 'above',
  colour: '#ffd040',
  outline: 'M0 -2l-5 -7a13 13 0 1 1 10 0z',
  sign: 'M-6 -21l4.5 5l7.5 -10',
  lineWidth: 3,
};

export function drawToken(pen: Pen, { colour, outline, sign, lineWidth }: Token): void {
  const shape = new Path2D(outline);
  Object.assign(pen, { strokeStyle: '#33220c', fillStyle: colour, lineJoin: 'round', lineCap: 'round', lineWidth });
  pen.stroke(shape);
  pen.fill(shape);
  pen.stroke(new Path2D(sign));
}
