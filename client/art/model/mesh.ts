import type { Emitter } from '../subjects.ts';
import { type Material, type Paint, toMaterial } from './material.ts';
import { cos, sin, type Vector } from './maths.ts';
import { hash } from './noise.ts';

/** Convex faces that share vertices and a material. With more than one face, it must be closed and evenly wound. */
export interface Solid {
  /** x, y and z of each vertex in turn. */
  vertices: readonly number[];
  faces: readonly (readonly number[])[];
  material: Material;
}

/** An unseen ball that moves with a model: the source of an effect, or the head that a portrait shows. */
export interface Mark {
  kind: Emitter['kind'] | 'head';
  centre: Vector;
  radius: number;
}

/** Where the three axes and the origin end up. */
type Transform = readonly [x: Vector, y: Vector, z: Vector, origin: Vector];

const IDENTITY: Transform = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
  [0, 0, 0],
];

function carry(by: Transform, point: Vector, withOrigin: number): Vector {
  const x = point[0];
  const y = point[1];
  const z = point[2];
  return [
    by[0][0] * x + by[1][0] * y + by[2][0] * z + by[3][0] * withOrigin,
    by[0][1] * x + by[1][1] * y + by[2][1] * z + by[3][1] * withOrigin,
    by[0][2] * x + by[1][2] * y + by[2][2] * z + by[3][2] * withOrigin,
  ];
}

function compose(outer: Transform, inner: Transform): Transform {
  if (inner === IDENTITY) return outer;
  return [carry(outer, inner[0], 0), carry(outer, inner[1], 0), carry(outer, inner[2], 0), carry(outer, inner[3], 1)];
}

function moved({ vertices, faces, material }: Solid, move: (point: Vector) => Vector): Solid {
  const result: number[] = [];
  for (let at = 0; at < vertices.length; at += 3) {
    const point = move([vertices[at] ?? 0, vertices[at + 1] ?? 0, vertices[at + 2] ?? 0]);
    result.push(point[0], point[1], point[2]);
  }
  return { vertices: result, faces, material };
}

export interface FlatMesh {
  solids: Solid[];
  marks: Mark[];
}

/**
 * An immutable model, measured in tiles and degrees: x is forward, y right and z up.
 * Moving one is cheap, because vertices are only transformed by `flatten`.
 */
export class Mesh {
  constructor(
    private readonly parts: readonly (Mesh | Solid | Mark)[],
    private readonly transform: Transform = IDENTITY,
  ) {}

  at(x: number, y: number, z = 0): Mesh {
    return this.transformed([IDENTITY[0], IDENTITY[1], IDENTITY[2], [x, y, z]]);
  }

  up(z: number): Mesh {
    return this.at(0, 0, z);
  }

  size(x: number, y = x, z = x): Mesh {
    return this.transformed([[x, 0, 0], [0, y, 0], [0, 0, z], IDENTITY[3]]);
  }

  /** Turns forward toward right. */
  yaw(angle: number): Mesh {
    return this.transformed([[cos(angle), sin(angle), 0], [-sin(angle), cos(angle), 0], IDENTITY[2], IDENTITY[3]]);
  }

  /** Turns forward toward up. */
  pitch(angle: number): Mesh {
    return this.transformed([[cos(angle), 0, sin(angle)], IDENTITY[1], [-sin(angle), 0, cos(angle)], IDENTITY[3]]);
  }

  /** Turns right toward up. */
  roll(angle: number): Mesh {
    return this.transformed([IDENTITY[0], [0, cos(angle), sin(angle)], [0, -sin(angle), cos(angle)], IDENTITY[3]]);
  }

  warp(move: (point: Vector) => Vector): Mesh {
    const { solids, marks } = this.flatten();
    return new Mesh([...solids.map((solid) => moved(solid, move)), ...marks]);
  }

  /** Jitters the vertices. Those in the same place move alike, so that no cracks open. */
  rough(amount: number): Mesh {
    return this.warp(([x, y, z]) => {
      const jitter = (axis: number): number =>
        amount * (hash(Math.round(x * 97 + z * 413), Math.round(y * 89) + axis * 31) - 0.5);
      return [x + jitter(0), y + jitter(1), z + jitter(2)];
    });
  }

  repaint(paint: Paint): Mesh {
    const material = toMaterial(paint);
    return new Mesh(this.flatten().solids.map((solid) => ({ ...solid, material })));
  }

  flatten(): FlatMesh {
    const flat: FlatMesh = { solids: [], marks: [] };
    this.collect(IDENTITY, flat);
    return flat;
  }

  private transformed(by: Transform): Mesh {
    return new Mesh(this.parts, compose(by, this.transform));
  }

  private collect(outer: Transform, into: FlatMesh): void {
    const transform = compose(outer, this.transform);
    const move = (point: Vector): Vector => carry(transform, point, 1);
    for (const part of this.parts) {
      if (part instanceof Mesh) part.collect(transform, into);
      else if ('faces' in part) into.solids.push(moved(part, move));
      else into.marks.push({ ...part, centre: move(part.centre), radius: part.radius * Math.hypot(...transform[2]) });
    }
  }
}

/** Lists may nest, and a part that is left out may be written `condition && part`. */
export type Parts = Mesh | false | undefined | readonly Parts[];

export function group(...parts: Parts[]): Mesh {
  const meshes: Mesh[] = [];
  const gather = (part: Parts): void => {
    if (part instanceof Mesh) meshes.push(part);
    else if (part) part.forEach(gather);
  };
  gather(parts);
  return new Mesh(meshes);
}

export function mark(kind: Mark['kind'], radius = 0): Mesh {
  return new Mesh([{ kind, centre: [0, 0, 0], radius }]);
}
