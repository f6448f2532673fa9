// Mistakes that span fields, which the schema cannot see.

import { type FieldPath, MapError } from '../map-error.ts';
import type { MapDescription } from './description.ts';

export function validate(description: MapDescription): void {
  const { spots, outposts, stops, walls } = description;
  requireOnMap(description, [], description.size);
  requireUnique([
    ...outposts.flatMap(({ id }, index) =>
      [id, `${id}-workshop`, `${id}-market`].map((taken) => ({ id: taken, path: ['outposts', index] })),
    ),
    ...spots.map(({ id }, index) => ({ id, path: ['spots', index] })),
  ]);
  requireUnique(stops.map(({ id }, index) => ({ id, path: ['stops', index] })));
  walls.forEach(({ along }, wall) => {
    const slanting = along.findIndex(
      ({ x, y }, index) => x !== (along[index - 1]?.x ?? x) && y !== along[index - 1]?.y,
    );
    if (slanting >= 0) throw new MapError(['walls', wall, 'along', slanting], 'a wall must run along x or along y');
  });
}

/** Looks at every point, wherever in the description it is. */
export function requireOnMap(value: unknown, path: FieldPath, [width, height]: [number, number]): void {
  if (typeof value !== 'object' || value === null) return;
  const isCount = path.at(-1) === 'monsters' || path.at(-1) === 'resources';
  if (!isCount && 'x' in value && 'y' in value && (Number(value.x) >= width || Number(value.y) >= height)) {
    throw new MapError(path, `${value.x},${value.y} is outside the map, which is ${width} by ${height} tiles`);
  }
  for (const [key, inner] of Object.entries(value)) {
    requireOnMap(inner, [...path, Array.isArray(value) ? Number(key) : key], [width, height]);
  }
}

export function requireUnique(entries: readonly { id: string; path: FieldPath }[]): void {
  const seen = new Set<string>();
  for (const { id, path } of entries) {
    if (seen.has(id)) throw new MapError([...path, 'id'], `the id "${id}" is already used on this map`);
    seen.add(id);
  }
}
