/** A fixed number from 0 to 1 for two whole numbers. */
export function hash(x: number, y = 0): number {
  const mixed = (Math.imul(x, 374761393) + Math.imul(y, 668265263)) | 0;
  const stirred = Math.imul(mixed ^ (mixed >>> 13), 1274126177);
  return ((stirred ^ (stirred >>> 16)) >>> 8) / 2 ** 24;
}

const LATTICE = Float32Array.from({ length: 128 * 128 }, (_, index) => hash(index & 127, index >> 7));

/** A cheaper `hash` for inner loops. It repeats every 128 steps. */
export function lattice(x: number, y: number): number {
  return LATTICE[((y & 127) << 7) | (x & 127)] ?? 0;
}

/** Smooth noise from 0 to 1, with features about one unit wide. */
export function noise(x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const dx = x - column;
  const dy = y - row;
  const across = dx * dx * (3 - 2 * dx);
  const near = lattice(column, row) * (1 - across) + lattice(column + 1, row) * across;
  const far = lattice(column, row + 1) * (1 - across) + lattice(column + 1, row + 1) * across;
  return near + (far - near) * dy * dy * (3 - 2 * dy);
}
