// Guilds have no emblems here, so each gets one that follows from its name.
import { chance, createRandom, pick } from '../../kernel/random.ts';

const SIDE = 8;

/** Places in the client's palette. As in heraldry, a light colour goes with a dark one. */
const LIGHT = { white: 3, yellow: 6, cyan: 10 };
const DARK = { black: 1, red: 4, azure: 11, blue: 12, violet: 13 };

/** Eight rows of eight colours, two to a byte: a mirrored figure on a plain field. */
export function emblemOf(guild: string): Buffer {
  const random = createRandom(0, guild);
  const figure = pick(random, Object.values(LIGHT)) ?? LIGHT.white;
  const field = pick(random, Object.values(DARK)) ?? DARK.black;
  const emblem = Buffer.alloc((SIDE * SIDE) / 2, field * 0x11);
  for (let row = 1; row < SIDE - 1; row++) {
    // Denser towards the middle, so that the figure hangs together.
    const left = [0, 0.35, 0.55, 0.75].map((density) => (chance(random, density) ? figure : field));
    const digits = [...left, ...[...left].reverse()].map((colour) => colour.toString(16));
    emblem.write(digits.join(''), (row * SIDE) / 2, 'hex');
  }
  return emblem;
}
