import { expect, test } from 'vitest';
import { BLOCKED } from '../../../src/content/world-map.ts';
import { tileToPixel } from '../../art/projection.ts';
import { headingOf, tileAhead } from './steering.ts';

const field = () => ({ width: 9, height: 9, flags: new Uint8Array(81) });

test.each([
  [['KeyW'], 0, -1],
  [['ArrowRight'], 1, 0],
  [['KeyS', 'KeyA'], -1, 1],
  [['KeyW', 'ArrowUp', 'KeyD'], 1, -1],
])('%j walks that way on the screen', (keys, across, down) => {
  const { x, y } = tileAhead(field(), { x: 4, y: 4 }, headingOf(keys) ?? -1, 2);
  const pixel = tileToPixel(x - 4, y - 4);
  expect([Math.sign(pixel.x), Math.sign(pixel.y)]).toEqual([across, down]);
});

test('opposite keys cancel out', () => {
  expect(headingOf(['KeyA', 'KeyD'])).toBeNull();
});

test('a walk slides along a wall', () => {
  const terrain = field();
  terrain.flags.fill(BLOCKED, 5 * 9, 6 * 9);
  expect(tileAhead(terrain, { x: 4, y: 4 }, 1, 2)).toEqual({ x: 6, y: 4 });
});
