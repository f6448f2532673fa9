import { describe, expect, it } from 'vitest';
import { groundWith, PACK, Scenario } from '../../../game/test-support.ts';
import { isOpen } from '../../../nav/grid.ts';

describe('walking', () => {
  it('covers three tiles a second, and takes longer on a diagonal', () => {
    const play = new Scenario();
    const ann = play.human('Ann', { x: 1, y: 20 });
    play.as(ann, { type: 'walk', x: 61, y: 20 });
    // A body is on a tile from the start of its step onto it.
    expect(play.until(() => play.body(ann).x === 61)).toBeCloseTo(59 / 3, 0);
    play.wait(1);
    play.as(ann, { type: 'walk', x: 31, y: 50 });
    expect(play.until(() => play.body(ann).y === 50)).toBeCloseTo((29 * Math.SQRT2) / 3, 0);
  });

  it('is no faster for being ordered anew on every tick', () => {
    const play = new Scenario();
    const ann = play.human('Ann', { x: 1, y: 20 });
    for (let tick = 0; tick < 100; tick++) play.as(ann, { type: 'walk', x: 60 + (tick % 2), y: 20 });
    expect(play.body(ann).x).toBe(31);
  });

  it('goes round a wall', () => {
    const play = new Scenario();
    const ann = play.human('Ann', { x: 46, y: 5 });
    play.as(ann, { type: 'walk', x: 50, y: 5 });
    const trail = [];
    play.until(() => trail.push({ ...play.body(ann) }) && play.body(ann).x === 50 && play.body(ann).y === 5);
    expect(trail.every(({ x, y }) => isOpen(PACK.maps.get('proving-ground'), x, y))).toBe(true);
    expect(Math.max(...trail.map(({ y }) => y))).toBe(16);
  });

  it('is refused into a wall, off the map, and to where no way leads', () => {
    const flags = PACK.maps.get('proving-ground').flags.map((flag, tile) => (tile % 64 === 60 ? 1 : flag));
    const play = new Scenario({ content: groundWith({ flags }) });
    const ann = play.human('Ann');
    expect(play.as(ann, { type: 'walk', x: 48, y: 3 })).toBe('blocked');
    expect(play.as(ann, { type: 'walk', x: 64, y: 3 })).toBe('blocked');
    expect(play.as(ann, { type: 'walk', x: 62, y: 3 })).toBe('unreachable');
  });
});

describe('the view', () => {
  it('holds those within 24 tiles in the same phase, and nobody else', () => {
    const play = new Scenario();
    const ann = play.human('Ann', { x: 10, y: 30 });
    play.human('Near', { x: 34, y: 54 });
    play.human('Far', { x: 35, y: 30 });
    play.stage(play.human('Shifted', { x: 11, y: 30 }), { type: 'phase', phase: 2 });
    expect(play.engine.view(ann).entities.map(({ name }) => name)).toEqual(['Ann', 'Near']);
  });
});
