// Fine detail repeats with each chunk, so that it is computed once and then only looked up.
import { saturate } from '../model/maths.ts';
import { hash, lattice } from '../model/noise.ts';
import { CHUNK } from '../projection.ts';

/** A number for each pixel of a chunk, row by row. It is made when first asked for. */
export type Pattern = () => Float32Array;

function lazily<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

function pattern(valueAt: (x: number, y: number) => number): Pattern {
  return lazily(() => {
    const values = new Float32Array(CHUNK * CHUNK);
    for (let at = 0; at < values.length; at++) values[at] = valueAt(at % CHUNK, Math.floor(at / CHUNK));
    return values;
  });
}

/** Smooth noise from −0.5 to 0.5 that wraps around a chunk. The features' sizes are powers of two, from 2 pixels. */
function wrapped(x: number, y: number, width: number, height: number): number {
  const column = Math.floor(x / width);
  const row = Math.floor(y / height);
  const dx = x / width - column;
  const dy = y / height - row;
  const across = dx * dx * (3 - 2 * dx);
  const nextColumn = (column + 1) & (CHUNK / width - 1);
  const nextRow = (row + 1) & (CHUNK / height - 1);
  const upper = lattice(column, row) * (1 - across) + lattice(nextColumn, row) * across;
  const lower = lattice(column, nextRow) * (1 - across) + lattice(nextColumn, nextRow) * across;
  return upper + (lower - upper) * dy * dy * (3 - 2 * dy) - 0.5;
}

const wave = (turns: number): number => Math.sin(turns * 2 * Math.PI);

/** Frays the edges between grounds. From about −0.5 to 0.5. */
export const FRAY = pattern((x, y) => wrapped(x, y, 16, 8) * 0.6 + wrapped(x, y, 4, 4) * 0.5);

// These multiply a ground's colour.
export const BLADES = pattern((x, y) => 1 + wrapped(x, y, 2, 4) * 0.11 + wrapped(x, y, 16, 8) * 0.08);
export const GRIT = pattern(
  (x, y) => 1 + wrapped(x, y, 2, 2) * 0.08 + wrapped(x, y, 8, 4) * 0.09 + wrapped(x, y, 32, 8) * 0.09,
);
export const DRIFTS = pattern((x, y) => {
  const ripple = wave(y / 16 + x / 64 + wrapped(x, y, 64, 32) * 1.8);
  return 1 + ripple * 0.045 * (0.5 + wrapped(x, y, 128, 64)) + wrapped(x, y, 2, 2) * 0.035;
});
export const FURROWS = pattern((x, y) => 1 + wave(y / 16 - x / 32) * 0.15 + wrapped(x, y, 4, 2) * 0.16);

/** From 0 to 1, where light catches a ripple. */
export const GLINTS = pattern((x, y) => saturate((wrapped(x, y, 16, 2) + wrapped(x, y, 32, 16) * 0.4 - 0.3) * 5));

export interface Paving {
  /** From each pixel to the middle of its stone. */
  toMiddleX: Int8Array;
  toMiddleY: Int8Array;
  /** From 0 to 1, the same all over a stone. */
  luck: Float32Array;
  /** How far the pixel is from a joint, in stones. */
  inset: Float32Array;
  /** Multiplies the colour, to bevel the stone. */
  relief: Float32Array;
}

/** Irregular stones, `columns` of them across a chunk. Foreshortening fits twice as many down it. */
function paving(columns: number): Paving {
  const size = CHUNK * CHUNK;
  const made = {
    toMiddleX: new Int8Array(size),
    toMiddleY: new Int8Array(size),
    luck: new Float32Array(size),
    inset: new Float32Array(size),
    relief: new Float32Array(size),
  };
  const rows = columns * 2;
  const width = CHUNK / columns;
  for (let at = 0; at < size; at++) {
    const x = (at % CHUNK) / width;
    const y = (Math.floor(at / CHUNK) * 2) / width;
    let nearest = 9;
    let second = 9;
    let awayX = 0;
    let awayY = 0;
    let stone = 0;
    for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
      const shifted = x - (row & 1) * 0.5;
      for (let column = Math.floor(shifted) - 1; column <= shifted + 1; column++) {
        const id = ((row + rows) % rows) * columns + ((column + columns) % columns);
        const dx = shifted - column - 0.15 - lattice(id, id >> 7) * 0.7;
        const dy = y - row - 0.15 - lattice(id, 9 + (id >> 7)) * 0.7;
        const distance = dx * dx + dy * dy;
        second = Math.min(second, Math.max(distance, nearest));
        if (distance >= nearest) continue;
        nearest = distance;
        awayX = dx;
        awayY = dy;
        stone = id;
      }
    }
    const inset = Math.sqrt(second) - Math.sqrt(nearest);
    made.toMiddleX[at] = Math.round(-awayX * width);
    made.toMiddleY[at] = Math.round((-awayY * width) / 2);
    made.luck[at] = hash(stone, columns);
    made.inset[at] = inset;
    made.relief[at] = 1 - (awayX + awayY) * 0.24 * saturate(1 - inset * 2.5);
  }
  return made;
}

export const COBBLES = lazily(() => paving(13));
export const SLABS = lazily(() => paving(7));
