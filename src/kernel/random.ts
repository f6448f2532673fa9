/** A seeded stream (sfc32). It is plain data, so it is saved and hashed with its owner. */
export interface Random {
  a: number;
  b: number;
  c: number;
  d: number;
}

/** Streams with the same seed and different names are independent. */
export function createRandom(seed: number, name: string): Random {
  let mixed = 0x811c9dc5;
  for (const letter of name) mixed = Math.imul(mixed ^ letter.charCodeAt(0), 0x01000193);
  const random = { a: seed | 0, b: mixed | 0, c: Math.floor(seed / 2 ** 32) | 0, d: 1 };
  for (let i = 0; i < 15; i++) fraction(random);
  return random;
}

/** From 0 up to, but not including, 1. */
export function fraction(random: Random): number {
  const result = (((random.a + random.b) | 0) + random.d) | 0;
  random.d = (random.d + 1) | 0;
  random.a = random.b ^ (random.b >>> 9);
  random.b = (random.c + (random.c << 3)) | 0;
  random.c = (((random.c << 21) | (random.c >>> 11)) + result) | 0;
  return (result >>> 0) / 2 ** 32;
}

/** A whole number; both ends are included. */
export function between(random: Random, least: number, most: number): number {
  return least + Math.floor(fraction(random) * (most - least + 1));
}

export function chance(random: Random, probability: number): boolean {
  return fraction(random) < probability;
}

export function pick<T>(random: Random, choices: readonly T[]): T | undefined {
  return choices[Math.floor(fraction(random) * choices.length)];
}

/** Undefined when no choice has a positive weight. */
export function pickWeighted<T>(random: Random, choices: readonly T[], weightOf: (choice: T) => number): T | undefined {
  let total = 0;
  let chosen: T | undefined;
  for (const choice of choices) {
    const weight = weightOf(choice);
    if (weight <= 0) continue;
    total += weight;
    if (fraction(random) * total < weight) chosen = choice;
  }
  return chosen;
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  return items
    .map((item) => ({ item, order: fraction(random) }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);
}
