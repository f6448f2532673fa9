import { z } from 'zod';
import { LANGUAGES } from '../content/schema/common.ts';
import { SLOTS } from '../content/schema/items.ts';
import { extensible } from '../kernel/extensible.ts';
import type { AnyOf, Channels, Commands, InternalCommands } from './extensions.ts';
import {
  command,
  coordinateField,
  countField,
  entityField,
  idField,
  MAX_CHAT_LENGTH,
  nameField,
  priceField,
} from './fields.ts';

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
  values: z.record(z.string().max(20), z.string().max(MAX_CHAT_LENGTH)),
  /** Another line, which is put around it. */
  voice: z.strictObject({ key: idField, variant: z.int().min(0) }).optional(),
  /** Whoever has asked for it reads it in its `language`. */
  asker: nameField.optional(),
});
export type StockLine = z.output<typeof stockLineSchema>;

const coreCommandSchema = z.discriminatedUnion('type', [
  command('walk', 'Walks to a tile.', { x: coordinateField, y: coordinateField }),
  command('face', 'Turns toward a tile.', { x: coordinateField, y: coordinateField }),
  command('stop', 'Stops walking, attacking and any task.', {}),
  command('pose', 'Takes a pose, and holds it until the character moves or fights.', { pose: z.enum(POSES) }),
  command('emote', 'Makes a gesture, toward someone or nobody.', {
    emote: z.enum(EMOTES),
    target: entityField.nullable(),
    answer: z.boolean().optional().describe('An answering gesture asks for no answer.'),
  }),

  command('select', 'Selects a target; with null, nothing.', { target: entityField.nullable() }),
  command('attack', 'Walks into range and keeps striking.', { target: entityField }),
  command(
    'ability',
    'Uses an ability. With no target, it is used on the selected one, or on oneself if it is helpful.',
    { ability: idField, target: entityField.nullable() },
  ),
  command('release', 'Leaves the corpse, and appears as a ghost at the nearest graveyard.', {}),
  command('resurrect', 'A ghost comes back to life: at its corpse, or at a graveyard at the cost of wear.', {
    at: z.enum(['corpse', 'graveyard']),
  }),

  command('loot', "Takes what is one's own from a corpse.", { target: entityField }),
  command('use', 'Eats, drinks or otherwise uses an item from the bags.', { item: idField }),
  command('equip', 'Puts on an item from the bags.', { item: idField }),
  command('unequip', 'Puts what is worn in that slot into the bags.', { slot: z.enum(SLOTS) }),
  command('discard', 'Destroys items from the bags.', { item: idField, count: countField }),
  command('buy', 'Buys from a vendor within reach.', {
    vendor: entityField,
    item: idField,
    count: countField,
    price: priceField,
  }),
  command('sell', 'Sells to a vendor within reach.', { vendor: entityField, item: idField, count: countField }),
  command('buy-back', 'Buys back what one has lately sold, from any vendor, for what it fetched.', {
    vendor: entityField,
    item: idField,
    count: countField,
  }),
  command('repair', 'Has a vendor repair all that one wears.', { vendor: entityField, price: priceField }),

  command('custom', "Runs a plug-in's command. `text` is what would be typed after its name.", {
    name: z.string().max(200),
    text: z.string().max(MAX_CHAT_LENGTH),
  }),
]);

/** Everything that a player can tell a character to do. */
export type PlayerCommand = z.output<typeof coreCommandSchema> | AnyOf<Commands>;
/** Also what only the built-in bots send. */
export type Command = PlayerCommand | AnyOf<InternalCommands>;
export const commandSlot = extensible<Command>(coreCommandSchema);
export const playerCommandSlot = extensible<PlayerCommand>(coreCommandSchema);
export type CommandType = Command['type'];
export type CommandOf<T extends CommandType> = Extract<Command, { type: T }>;

export type Channel = 'say' | AnyOf<Channels>;
