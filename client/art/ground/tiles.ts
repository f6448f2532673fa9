import { GROUNDS, type Ground } from '../../../src/content/looks.ts';
import type { GroundMap } from '../subjects.ts';

const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;
const WIDEST_DECK = 6;

/** Beyond the map, its edge goes on. */
export function groundAt({ ground, width, height }: GroundMap, x: number, y: number): Ground {
  const column = Math.max(0, Math.min(width - 1, x));
  const row = Math.max(0, Math.min(height - 1, y));
  return GROUNDS[ground[row * width + column] ?? 0] ?? 'grass';
}

export const isWater = (ground: Ground): boolean => ground === 'water' || ground === 'shallows';

/** Planks are laid over something, which is taken to be whatever lies nearest. */
export function groundUnder(map: GroundMap, x: number, y: number): Exclude<Ground, 'planks'> {
  for (let reach = 0; reach <= WIDEST_DECK; reach++) {
    for (const [dx, dy] of STEPS) {
      const ground = groundAt(map, x + dx * reach, y + dy * reach);
      if (ground !== 'planks') return ground;
    }
  }
  return 'dirt';
}

/** From 0 on land to 1 in open water. */
export function depthAt(map: GroundMap, x: number, y: number): number {
  let sum = 0;
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      const ground = groundUnder(map, x + dx, y + dy);
      sum += ground === 'water' ? 1 : ground === 'shallows' ? 0.35 : 0;
    }
  }
  return sum / 9;
}
