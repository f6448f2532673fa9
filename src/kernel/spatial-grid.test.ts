import fc from 'fast-check';
import { expect, it } from 'vitest';
import { within } from './geometry.ts';
import { SpatialGrid } from './spatial-grid.ts';

const point = fc.record({ x: fc.nat(49), y: fc.nat(29) });

it('finds exactly what is near, in an order that does not depend on how it got there', () => {
  fc.assert(
    fc.property(
      fc.array(fc.tuple(point, point)),
      point,
      fc.double({ min: 0, max: 30, noNaN: true }),
      (moves, centre, tiles) => {
        const things = moves.map(([from], id) => ({ id, ...from }));
        const [moved, fresh] = [new SpatialGrid(50, 30), new SpatialGrid(50, 30)];
        for (const thing of things.toReversed()) moved.add(thing);
        for (const thing of things) moved.move(thing, moves[thing.id][1].x, moves[thing.id][1].y);
        for (const thing of things) fresh.add(thing);
        expect(moved.near(centre, tiles)).toEqual(fresh.near(centre, tiles));
        expect(new Set(moved.near(centre, tiles))).toEqual(
          new Set(things.filter((thing) => within(thing, centre, tiles))),
        );
      },
    ),
    { seed: 1 },
  );
});
