import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { distance } from '../../../kernel/geometry.ts';
import { disc } from '../shapes.ts';
import { floodFrom } from '../test-support.ts';
import { buildInstance } from './build-instance.ts';
import { instanceDescriptionSchema } from './instance-description.ts';
import { INTERIOR_NAMES } from './interiors.ts';

/** The way turns in only two directions, so it never meets itself. */
const descriptions = fc
  .record({
    kind: fc.constantFrom('dungeon', 'raid'),
    seed: fc.nat(),
    headings: fc.tuple(fc.constantFrom('north', 'south'), fc.constantFrom('east', 'west')),
    rooms: fc.array(fc.tuple(fc.nat(1), fc.constantFrom(...INTERIOR_NAMES), fc.boolean()), {
      minLength: 1,
      maxLength: 3,
    }),
  })
  .map(({ kind, seed, headings, rooms }) =>
    instanceDescriptionSchema.parse({
      ...{ id: 'pit', name: 'Pit', kind, seed, levels: [1, 5], theme: 'cavern', interior: 'mine' },
      difficulties: [{ players: 5 }],
      entrance: { id: 'door', name: 'Door' },
      rooms: rooms.map(([turn, interior, isLair], index) => ({
        ...{ id: `room-${index}`, name: 'Room', lies: headings[turn], interior, guards: { rat: 2 } },
        ...(isLair || index === rooms.length - 1 ? { boss: 'rat-king' } : { monsters: { rat: 3 } }),
      })),
    }),
  );

describe('a built dungeon or raid', () => {
  it('has its packs 15 tiles apart on open floor that can be walked to, whatever its rooms', () => {
    const property = fc.property(descriptions, (description) => {
      const map = buildInstance(description);
      const floor = [...map.stops, ...map.graveyards, ...map.spawns.flatMap((spawn) => disc(spawn, spawn.radius))];
      expect(floor.every(floodFrom(map, map.entry))).toBe(true);
      const places = [map.entry, ...map.spawns];
      const gaps = places.flatMap((place, index) => places.slice(index + 1).map((later) => distance(place, later)));
      expect(Math.min(...gaps)).toBeGreaterThanOrEqual(15);
    });
    fc.assert(property, { seed: 1, numRuns: 80 });
  });

  it('is the same each time', () => {
    const [description] = fc.sample(descriptions, { seed: 1, numRuns: 1 });
    expect(buildInstance(description)).toEqual(buildInstance(description));
  });
});
