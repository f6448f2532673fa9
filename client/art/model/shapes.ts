import { type Paint, toMaterial } from './material.ts';
import { angleOf, apart, cos, sin, times, type Vector } from './maths.ts';
import { group, Mesh, type Solid } from './mesh.ts';

export type Pair = readonly [number, number];

const topologies = new Map<number, Solid['faces']>();

/** The faces that skin a stack of rings and cap both ends. Every solid shape here is such a stack. */
function skin(sides: number, rings: number): Solid['faces'] {
  const key = sides * 256 + rings;
  const known = topologies.get(key);
  if (known) return known;
  const faces = [times(sides, (side) => sides - 1 - side), times(sides, (side) => (rings - 1) * sides + side)];
  for (let below = 0; below < (rings - 1) * sides; below += sides) {
    for (let side = 0; side < sides; side++) {
      const next = (side + 1) % sides;
      faces.push([below + side, below + next, below + sides + next, below + sides + side]);
    }
  }
  topologies.set(key, faces);
  return faces;
}

/** Joins rings that have the same number of points. */
export function loft(paint: Paint, rings: readonly (readonly Vector[])[]): Mesh {
  const faces = skin(rings[0]?.length ?? 0, rings.length);
  return new Mesh([{ vertices: rings.flat(2), faces, material: toMaterial(paint) }]);
}

/** One flat, convex face, seen from both sides. */
export function sheet(paint: Paint, ...points: Vector[]): Mesh {
  return new Mesh([{ vertices: points.flat(), faces: [points.map((_, index) => index)], material: toMaterial(paint) }]);
}

/** Spins a profile of `[radius, height]` pairs around the z axis. */
export function lathe(paint: Paint, sides: number, ...profile: Pair[]): Mesh {
  const vertices: number[] = [];
  for (const [radius, z] of profile) {
    for (let side = 0; side < sides; side++) {
      const angle = ((side + 0.5) * 360) / sides;
      vertices.push(radius * cos(angle), radius * sin(angle), z);
    }
  }
  return new Mesh([{ vertices, faces: skin(sides, profile.length), material: toMaterial(paint) }]);
}

/** Stands on the origin. `taper` is the size of its top against that of its base. */
export function box(paint: Paint, x: number, y: number, z: number, taper = 1): Mesh {
  return lathe(paint, 4, [Math.SQRT1_2, 0], [Math.SQRT1_2 * taper, 1]).size(x, y, z);
}

export function drum(paint: Paint, radius: number, height: number, sides = 8): Mesh {
  return lathe(paint, sides, [radius, 0], [radius, height]);
}

export function cone(paint: Paint, radius: number, height: number, sides = 6): Mesh {
  return lathe(paint, sides, [radius, 0], [0, height]);
}

export function ball(paint: Paint, radius: number, sides = 8, rows = sides / 2 + 1): Mesh {
  const ring = (row: number): Pair => [radius * sin((row * 180) / rows), -radius * cos((row * 180) / rows)];
  return lathe(paint, sides, ...times(rows + 1, ring));
}

/** The upper half of a ball. */
export function dome(paint: Paint, radius: number, sides = 8): Mesh {
  return lathe(paint, sides, ...times(4, (row): Pair => [radius * cos(row * 30), radius * sin(row * 30)]));
}

/** A convex outline of `[y, z]` pairs, given some thickness along x. */
export function slab(paint: Paint, thickness: number, ...outline: Pair[]): Mesh {
  return loft(
    paint,
    [-thickness / 2, thickness / 2].map((x) => outline.map(([y, z]): Vector => [x, y, z])),
  );
}

/** A slab with a round top, for doors and windows. */
export function arch(paint: Paint, thickness: number, width: number, height: number): Mesh {
  const radius = width / 2;
  const curve = times(9, (step): Pair => [cos(step * 22.5) * radius, height - radius + sin(step * 22.5) * radius]);
  return slab(paint, thickness, [radius, 0], ...curve, [-radius, 0]);
}

export function rod(paint: Paint, from: Vector, to: Vector, radius: number, endRadius = radius, sides = 4): Mesh {
  const x = to[0] - from[0];
  const y = to[1] - from[1];
  return lathe(paint, sides, [radius, 0], [endRadius, apart(from, to)])
    .pitch(-angleOf(Math.sqrt(x * x + y * y), to[2] - from[2]))
    .yaw(angleOf(y, x))
    .at(...from);
}

export type Knot = readonly [x: number, y: number, z: number, radius: number];

/** Rods from knot to knot, for tails, branches and legs. */
export function chain(paint: Paint, sides: number, ...knots: Knot[]): Mesh {
  return group(
    knots.map(([x, y, z, radius], index) => {
      const next = knots[index + 1];
      const needsJoint = index > 0 && radius > 0.045;
      return (
        next && [
          rod(paint, [x, y, z], [next[0], next[1], next[2]], radius, next[3], sides),
          needsJoint && ball(paint, radius, 6).at(x, y, z),
        ]
      );
    }),
  );
}

/** Copies spread evenly around the z axis. */
export function around(count: number, make: (index: number) => Mesh): Mesh {
  return group(times(count, (index) => make(index).yaw((index * 360) / count)));
}
