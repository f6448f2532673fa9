import { z } from 'zod';
import { LANGUAGES } from '../content/schema/common.ts';
import { SLOTS } from '../content/schema/items.ts';
import { extensible } from '../kernel/extensible.ts';
import type { AnyOf, Channels, Commands } from './extensions.ts';
import { coordinateField, countField, entityField, idField, MAX_CHAT_LENGTH, priceField } from './fields.ts';

export const FRIENDLY_EMOTES = ['greet', 'hello', 'wave', 'bow', 'salute', 'smile', 'thank'] as const;
export const HOSTILE_EMOTES = ['rude', 'threaten', 'roar'] as const;
export const EMOTES = [...FRIENDLY_EMOTES, ...HOSTILE_EMOTES, 'cheer', 'laugh', 'point'] as const;
export type Emote = (typeof EMOTES)[number];

/** Held until the character moves or fights. */
export const POSES = ['stand', 'sit', 'sleep', 'dance'] as const;
export type Pose = (typeof POSES)[number];

/** A line from the pack's catalogs, which each player reads in their own language. */
export const stockLineSchema = z.strictObject({
  key: idField,
  variant: z.int().min(0),
  /** The speaker's, for logs, where it is not the realm's. */
  language: z.enum(LANGUAGES).optional(),
  values: z.record(z.string().max(20), z.string().max(60)),
});
export type StockLine = z.output<typeof stockLineSchema>;

const coreCommandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('walk'), x: coordinateField, y: coordinateField }),
  z.strictObject({ type: z.literal('face'), x: coordinateField, y: coordinateField }),
  /** Stops walking, attacking and any task. */
  z.strictObject({ type: z.literal('stop') }),
  z.strictObject({ type: z.literal('pose'), pose: z.enum(POSES) }),
  z.strictObject({
    type: z.literal('emote'),
    emote: z.enum(EMOTES),
    target: entityField.nullable(),
    /** An answering gesture asks for no answer. */
    answer: z.boolean().optional(),
  }),

  z.strictObject({ type: z.literal('select'), target: entityField.nullable() }),
  /** Walks into range and keeps striking. */
  z.strictObject({ type: z.literal('attack'), target: entityField }),
  /** With no target: the selected one, or oneself for a helpful ability. */
  z.strictObject({ type: z.literal('ability'), ability: idField, target: entityField.nullable() }),
  /** Leaves the corpse, and appears as a ghost at the nearest graveyard. */
  z.strictObject({ type: z.literal('release') }),
  /** A ghost comes back to life: at its corpse, or at a graveyard at the cost of wear. */
  z.strictObject({ type: z.literal('resurrect'), at: z.enum(['corpse', 'graveyard']) }),

  z.strictObject({ type: z.literal('loot'), target: entityField }),
  z.strictObject({ type: z.literal('use'), item: idField }),
  z.strictObject({ type: z.literal('equip'), item: idField }),
  z.strictObject({ type: z.literal('unequip'), slot: z.enum(SLOTS) }),
  z.strictObject({ type: z.literal('discard'), item: idField, count: countField }),
  z.strictObject({ type: z.literal('buy'), vendor: entityField, item: idField, count: countField, price: priceField }),
  z.strictObject({ type: z.literal('sell'), vendor: entityField, item: idField, count: countField }),
  /** Any vendor gives back what one has lately sold, for what it fetched. */
  z.strictObject({ type: z.literal('buy-back'), vendor: entityField, item: idField, count: countField }),
  z.strictObject({ type: z.literal('repair'), vendor: entityField, price: priceField }),

  /** One that a plug-in has added. `text` is what was typed after its name. */
  z.strictObject({ type: z.literal('custom'), name: z.string().max(200), text: z.string().max(MAX_CHAT_LENGTH) }),
]);

/** Everything that a character can be told to do, by a person or by a bot's pilot. */
export type Command = z.output<typeof coreCommandSchema> | AnyOf<Commands>;
export const commandSlot = extensible<Command>(coreCommandSchema);
export type CommandType = Command['type'];
export type CommandOf<T extends CommandType> = Extract<Command, { type: T }>;

export type Channel = 'say' | AnyOf<Channels>;
