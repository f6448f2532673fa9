import { expect, test } from 'vitest';
import { depthAmong } from './depth.ts';

// It covers x from 0 to 6 and y from 0 to 2.
const hall = { x: 3, y: 1, halfX: 3.5, halfY: 1.5 };

test('all along a long building, those before it are drawn after it, and those behind it first', () => {
  for (let x = 0; x <= 6; x++) {
    expect(depthAmong([hall], { x, y: 3 })).toBeGreaterThan(hall.x + hall.y);
    expect(depthAmong([hall], { x, y: -1 })).toBeLessThan(hall.x + hall.y);
  }
});
