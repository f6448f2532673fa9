import { DAY_MS, HOUR_MS } from '../../../src/kernel/time.ts';

export interface Daylight {
  /** What the world is multiplied by, as `#rrggbb`. */
  tint: string;
  /** From 0 by day to 1 at night. */
  darkness: number;
}

export const FULL_DAY = '#ffffff';
/** The hour makes no difference in a dungeon. */
export const TORCHLIGHT: Daylight = { tint: FULL_DAY, darkness: 0.5 };
export const GHOST_LIGHT: Daylight = { tint: '#8c9cb4', darkness: 0.5 };

type Stop = [hour: number, red: number, green: number, blue: number, darkness: number];

/** Evenings are long and nights mild, because that is when most people play. */
const MIDNIGHT: Stop = [0, 150, 160, 215, 1];
const DAY: Stop[] = [
  [4.5, 150, 160, 215, 1],
  [6, 250, 215, 205, 0.4],
  [8, 255, 255, 255, 0],
  [19, 255, 255, 255, 0],
  [20.5, 255, 236, 208, 0.25],
  [21.75, 230, 190, 195, 0.6],
  [23, 150, 160, 215, 1],
  [24, 150, 160, 215, 1],
];

export function daylightAt(clock: number): Daylight {
  const hour = (clock % DAY_MS) / HOUR_MS;
  const before = DAY.findLast(([from]) => from <= hour) ?? MIDNIGHT;
  const after = DAY.find(([from]) => from > hour) ?? MIDNIGHT;
  const share = (hour - before[0]) / (after[0] - before[0]);
  const mixed = (field: 1 | 2 | 3 | 4): number => before[field] + (after[field] - before[field]) * share;
  const channels = ([1, 2, 3] as const).map((field) => Math.round(mixed(field)).toString(16).padStart(2, '0'));
  return { tint: `#${channels.join('')}`, darkness: mixed(4) };
}
