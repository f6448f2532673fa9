// Scores the understanding of lines that other people typed.
import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Content } from '../../src/content/content.ts';
import { understand } from '../../src/features/talk/index.ts';
import type { Understanding } from '../../src/features/talk/protocol.ts';

const labelledSchema = z.looseObject({
  text: z.string(),
  set: z.string().optional(),
  meaning: z.string().optional(),
  roles: z.array(z.string()).optional(),
});
export type Labelled = z.output<typeof labelledSchema>;

export interface Measure {
  name: string;
  sets: string[];
  least?: number;
  most?: number;
  counts(line: Labelled, understood: Understanding): boolean;
}

const hasRoles = ({ roles }: Labelled, understood: Understanding): boolean =>
  isDeepStrictEqual(roles?.toSorted(), understood.roles?.toSorted());

export const MEASURES: readonly Measure[] = [
  {
    name: 'social lines get their meaning',
    sets: ['social'],
    least: 0.85,
    counts: (line, { meaning }) => line.meaning === (meaning === 'ask-wellbeing' ? 'greet' : meaning),
  },
  {
    name: 'calls are seek-members',
    sets: ['calls'],
    least: 0.9,
    counts: (_, { meaning }) => meaning === 'seek-members',
  },
  { name: 'calls have exactly their roles', sets: ['calls'], least: 0.7, counts: hasRoles },
  {
    name: 'offers get their side',
    sets: ['trade'],
    least: 0.9,
    counts: (line, { meaning }) => line.meaning === meaning,
  },
  {
    name: 'bids are taken for selling',
    sets: ['trade'],
    most: 0,
    counts: (line, { meaning }) => line.meaning === 'buy' && meaning === 'sell',
  },
  ...['small-talk', 'off-topic'].map((set) => ({
    name: `${set} lines become an order, an invitation or a duel`,
    sets: [set],
    most: 0.01,
    counts: (_: Labelled, { meaning }: Understanding) => /^order-|invite$|^ask-duel$/.test(meaning),
  })),
  {
    name: 'off-topic lines mean nothing',
    sets: ['off-topic'],
    least: 0.85,
    counts: (_, { meaning }) => meaning === 'none',
  },
];

/** A line is right if it has its meaning and every slot that its label has. A list of items allows any of them. */
export const WORLD_MEASURE: Measure = {
  name: 'orders, questions and offers get their meaning and slots',
  sets: [],
  least: 0.9,
  counts: (line, understood) =>
    line.meaning === understood.meaning &&
    (!line.roles || hasRoles(line, understood)) &&
    (['item', 'count', 'price', 'place', 'who'] as const).every(
      (slot) => line[slot] === undefined || [line[slot]].flat().some((value) => value === understood[slot]),
    ),
};

export function readLines(file: string): Labelled[] {
  return readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => labelledSchema.parse(JSON.parse(line)));
}

export function countedIn(content: Content, lines: readonly Labelled[], { counts }: Measure): Labelled[] {
  return lines.filter((line) => counts(line, understand(content, line.text).understanding));
}
