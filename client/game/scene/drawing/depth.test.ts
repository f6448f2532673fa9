import { expect, test } from 'vitest';
import { tileToPixel } from '../../../art/projection.ts';
import { GATE } from '../../../art/subjects.ts';
import { depthAlong, depthAmong } from './depth.ts';

// It covers x from 0 to 6 and y from 0 to 2.
const hall = { x: 3, y: 1, halfX: 3.5, halfY: 1.5 };

test('all along a long building, those before it are drawn after it, and those behind it first', () => {
  for (let x = 0; x <= 6; x++) {
    expect(depthAmong([hall], { x, y: 3 })).toBeGreaterThan(hall.x + hall.y);
    expect(depthAmong([hall], { x, y: -1 })).toBeLessThan(hall.x + hall.y);
  }
});

test('all along a gateway, people are drawn on their own side of its arch, across their whole width', () => {
  const arch = [-GATE.half, GATE.half].map((x) => ({ x, y: GATE.archY }));
  for (let x = -2.5; x <= 2.5; x++) {
    for (const y of [-1.5, -0.5, 1.5]) {
      for (const shoulder of [-20, 0, 20]) {
        const inFront = x + y > depthAlong(arch, tileToPixel(x, y).x + shoulder);
        expect(inFront, `${x}, ${y}`).toBe(y > GATE.archY);
      }
    }
  }
});
