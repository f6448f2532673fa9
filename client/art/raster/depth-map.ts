import type { Vector } from '../model/maths.ts';
import type { Solid } from '../model/mesh.ts';

/** How much x, y and z each add to a point's column, row and nearness. */
export interface ViewMatrix {
  column: Vector;
  row: Vector;
  nearness: Vector;
}

export interface SeenFace {
  solid: Solid;
  corners: readonly number[];
  /** How its nearness changes from one column, and from one row, to the next. */
  slopeX: number;
  slopeY: number;
}

/** Clear samples around the model, for outlines, blurring and looking at neighbours. */
export const MARGIN = 10;
const FAR = -1e9;

/** Scan-converts solids into the nearest face at each sample. Its buffers are reused from one model to the next. */
export class DepthMap {
  left = 0;
  top = 0;
  width = 0;
  height = 0;
  nearness = new Float32Array(0);
  /** An index into `faces` plus one, or 0 where there is nothing. */
  faceAt = new Int32Array(0);
  faces: SeenFace[] = [];

  private points = new Float32Array(0);
  private spanStarts = new Float32Array(0);
  private spanEnds = new Float32Array(0);

  draw(solids: readonly Solid[], view: ViewMatrix): void {
    this.project(solids, view);
    this.clear();
    let base = 0;
    for (const solid of solids) {
      this.drawSolid(solid, base);
      base += solid.vertices.length;
    }
  }

  /** Also fits the bounds to the model, at even numbers so that samples pair up into pixels. */
  private project(solids: readonly Solid[], { column, row, nearness }: ViewMatrix): void {
    const needed = solids.reduce((sum, solid) => sum + solid.vertices.length, 0);
    if (this.points.length < needed) this.points = new Float32Array(needed * 2);
    const { points } = this;
    let [left, top, right, bottom] = [-FAR, -FAR, FAR, FAR];
    let out = 0;
    for (const { vertices } of solids) {
      for (let at = 0; at < vertices.length; at += 3) {
        const x = vertices[at] ?? 0;
        const y = vertices[at + 1] ?? 0;
        const z = vertices[at + 2] ?? 0;
        const across = x * column[0] + y * column[1] + z * column[2];
        const down = x * row[0] + y * row[1] + z * row[2];
        points[out++] = across;
        points[out++] = down;
        points[out++] = x * nearness[0] + y * nearness[1] + z * nearness[2];
        if (across < left) left = across;
        if (across > right) right = across;
        if (down < top) top = down;
        if (down > bottom) bottom = down;
      }
    }
    this.left = Math.floor((left - MARGIN) / 2) * 2;
    this.top = Math.floor((top - MARGIN) / 2) * 2;
    this.width = Math.ceil((right + MARGIN - this.left) / 2) * 2;
    this.height = Math.ceil((bottom + MARGIN - this.top) / 2) * 2;
  }

  private clear(): void {
    const samples = this.width * this.height;
    if (this.nearness.length < samples) {
      this.nearness = new Float32Array(samples);
      this.faceAt = new Int32Array(samples);
    }
    if (this.spanStarts.length < this.height) {
      this.spanStarts = new Float32Array(this.height);
      this.spanEnds = new Float32Array(this.height);
    }
    this.nearness.fill(FAR, 0, samples);
    this.faceAt.fill(0, 0, samples);
    this.faces = [];
  }

  /** Mirroring reverses a solid's winding. The sign of its volume tells which way its front faces wind. */
  private winding({ faces }: Solid, base: number): number {
    if (faces.length === 1) return 0;
    const { points } = this;
    let volume = 0;
    for (const corners of faces) {
      const a = base + (corners[0] ?? 0) * 3;
      for (let corner = 2; corner < corners.length; corner++) {
        const b = base + (corners[corner - 1] ?? 0) * 3;
        const c = base + (corners[corner] ?? 0) * 3;
        const x = points[a] ?? 0;
        const y = points[a + 1] ?? 0;
        const area =
          ((points[b] ?? 0) - x) * ((points[c + 1] ?? 0) - y) - ((points[c] ?? 0) - x) * ((points[b + 1] ?? 0) - y);
        volume += area * ((points[a + 2] ?? 0) + (points[b + 2] ?? 0) + (points[c + 2] ?? 0));
      }
    }
    return Math.sign(volume);
  }

  private drawSolid(solid: Solid, base: number): void {
    const winding = this.winding(solid, base);
    for (const corners of solid.faces) {
      const normal = faceNormal(this.points, corners, base);
      if (normal[2] * winding < 0 || Math.abs(normal[2]) < 1e-3) continue;
      const face = { solid, corners, slopeX: -normal[0] / normal[2], slopeY: -normal[1] / normal[2] };
      this.fill(face, this.faces.push(face), base);
    }
  }

  private fill({ corners, slopeX, slopeY }: SeenFace, id: number, base: number): void {
    const { points, spanStarts, spanEnds, nearness, faceAt, left, top, width } = this;
    let firstRow = -FAR;
    let endRow = FAR;
    let atOrigin = 0;
    for (const corner of corners) {
      const at = base + corner * 3;
      const y = points[at + 1] ?? 0;
      firstRow = Math.min(firstRow, Math.ceil(y));
      endRow = Math.max(endRow, Math.ceil(y));
      atOrigin += ((points[at + 2] ?? 0) - (points[at] ?? 0) * slopeX - y * slopeY) / corners.length;
    }
    for (let row = firstRow - top; row < endRow - top; row++) {
      spanStarts[row] = -FAR;
      spanEnds[row] = FAR;
    }
    let previous = corners[corners.length - 1] ?? 0;
    for (const corner of corners) {
      this.traceEdge(base + previous * 3, base + corner * 3);
      previous = corner;
    }
    for (let y = firstRow; y < endRow; y++) {
      const start = Math.ceil(spanStarts[y - top] ?? 0);
      const rowOffset = (y - top) * width - left;
      const end = rowOffset + Math.ceil(spanEnds[y - top] ?? 0);
      let near = atOrigin + start * slopeX + y * slopeY;
      for (let sample = rowOffset + start; sample < end; sample++, near += slopeX) {
        if (near <= (nearness[sample] ?? 0)) continue;
        nearness[sample] = near;
        faceAt[sample] = id;
      }
    }
  }

  /** Widens the span of each row that the edge crosses. */
  private traceEdge(from: number, to: number): void {
    const { points, spanStarts, spanEnds, top } = this;
    const fromX = points[from] ?? 0;
    const fromY = points[from + 1] ?? 0;
    const toY = points[to + 1] ?? 0;
    const step = ((points[to] ?? 0) - fromX) / (toY - fromY);
    const end = Math.max(fromY, toY);
    for (let y = Math.ceil(Math.min(fromY, toY)); y < end; y++) {
      const x = fromX + (y - fromY) * step;
      if (x < (spanStarts[y - top] ?? 0)) spanStarts[y - top] = x;
      if (x > (spanEnds[y - top] ?? 0)) spanEnds[y - top] = x;
    }
  }
}

/** The unit normal by Newell's method, which tolerates faces that are not quite flat. */
export function faceNormal(points: ArrayLike<number>, corners: readonly number[], base = 0): Vector {
  let x = 0;
  let y = 0;
  let z = 0;
  let a = base + (corners[corners.length - 1] ?? 0) * 3;
  for (const corner of corners) {
    const b = base + corner * 3;
    x += ((points[a + 1] ?? 0) - (points[b + 1] ?? 0)) * ((points[a + 2] ?? 0) + (points[b + 2] ?? 0));
    y += ((points[a + 2] ?? 0) - (points[b + 2] ?? 0)) * ((points[a] ?? 0) + (points[b] ?? 0));
    z += ((points[a] ?? 0) - (points[b] ?? 0)) * ((points[a + 1] ?? 0) + (points[b + 1] ?? 0));
    a = b;
  }
  const length = Math.sqrt(x * x + y * y + z * z) || 1;
  return [x / length, y / length, z / length];
}
