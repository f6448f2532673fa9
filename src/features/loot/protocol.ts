import { z } from 'zod';
import { command, entityField } from '../../protocol/fields.ts';

export const CHOICES = ['need', 'greed', 'pass'] as const;
export type Choice = (typeof CHOICES)[number];

export const ROLL_SECONDS = 45;

/** An item that a party is rolling for. `endsAt` is a tick. */
export interface RollView {
  id: number;
  item: string;
  endsAt: number;
  /** The viewer is among them. `hasWon` is about this run. */
  entrants: { id: number; name: string; choice: Choice | null; hasWon: boolean }[];
}

export const rollCommandSchema = command('roll', 'Says whether one needs an item that the party has found.', {
  choice: z.enum(CHOICES).describe('`need` wins over `greed`. Among equals, the dice decide.'),
  roll: entityField.nullable().default(null).describe('The id of the roll. With null, the oldest that is unanswered.'),
});

export type LootEvent =
  /** A roll has begun. */
  | { type: 'LOOT_OFFERED'; actor: ''; item: string }
  /** `dice` is the winning throw, from 1 to 100. */
  | { type: 'LOOT_WON'; actor: string; item: string; roll: 'need' | 'greed'; dice: number }
  /** Everyone has passed. */
  | { type: 'LOOT_PASSED'; actor: ''; item: string }
  /** For someone who has cleared a dungeon or raid, and has won no upgrade in it. */
  | { type: 'LOOT_GRANTED'; actor: string; item: string | null; zen: number };

export const LOOT_EVENTS: readonly LootEvent['type'][] = ['LOOT_OFFERED', 'LOOT_WON', 'LOOT_PASSED', 'LOOT_GRANTED'];

export const LOOT_REFUSALS = { 'no-roll': 'There is nothing for you to roll for.' } as const;

declare module '../../protocol/extensions.ts' {
  interface Commands {
    loot: z.output<typeof rollCommandSchema>;
  }
  interface Events {
    loot: LootEvent;
  }
  interface Refusals {
    loot: keyof typeof LOOT_REFUSALS;
  }
  interface SelfViewFields {
    rolls: RollView[];
  }
}
