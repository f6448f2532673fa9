import { z } from 'zod';
import { pointSchema } from '../../kernel/schemas.ts';
import { command, entityField } from '../../protocol/fields.ts';
import type { OfferView } from '../../protocol/views.ts';

/** Both duellists hold one, each naming the other. */
export const duelSchema = pointSchema.extend({
  opponent: z.number(),
  stage: z.enum(['asking', 'asked', 'on']),
  since: z.number(),
});

export type Duel = z.output<typeof duelSchema>;

export const duelCharacterSchema = z.strictObject({
  duel: duelSchema.nullable(),
  healthBeforeDuel: z.number(),
  /** Until when it is spared after a duel, or 0. */
  respiteUntil: z.number(),
});

export const duelCommandSchema = z.discriminatedUnion('type', [
  command('duel', 'Challenges someone, or accepts their challenge.', { target: entityField }),
  command('forfeit', 'Gives up the duel.', {}),
]);

export type DuelEvent =
  | { type: 'DUEL_OFFERED' | 'DUEL_STARTED' | 'DUEL_DECLINED'; actor: string; target: string }
  | { type: 'DUEL_ENDED'; actor: string; target: string; winner: string | null };

export const DUEL_EVENTS: readonly DuelEvent['type'][] = [
  'DUEL_OFFERED',
  'DUEL_STARTED',
  'DUEL_DECLINED',
  'DUEL_ENDED',
];

export const DUEL_REFUSALS = {
  'no-duel': 'You are in no duel, and nobody has challenged you.',
  'in-duel': 'A duel is between its two duellists. Nobody else may help or harm them, or be helped or harmed by them.',
  'after-duel': 'They are recovering from a duel.',
  'opponent-busy': 'Your challenger cannot duel just now.',
  duelling: 'One of you is already in a duel, or has been challenged.',
} as const;

declare module '../../protocol/extensions.ts' {
  interface CharacterFields extends z.output<typeof duelCharacterSchema> {}
  interface Commands {
    duels: z.output<typeof duelCommandSchema>;
  }
  interface Events {
    duels: DuelEvent;
  }
  interface Refusals {
    duels: keyof typeof DUEL_REFUSALS;
  }
  interface SelfViewFields {
    challenge: OfferView | null;
    /** The opponent in a duel that is on. */
    duelling: number | null;
  }
}
