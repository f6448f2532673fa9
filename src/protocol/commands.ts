import { z } from 'zod';
import { LANGUAGES } from '../content/schema/common.ts';
import { SLOTS } from '../content/schema/items.ts';
import { MAX_MAP_SIDE } from '../content/world-map.ts';

export const MAX_CHAT_LENGTH = 240;

export const FRIENDLY_EMOTES = ['greet', 'hello', 'wave', 'bow', 'salute', 'smile', 'thank'] as const;
export const HOSTILE_EMOTES = ['rude', 'threaten', 'roar'] as const;
export const EMOTES = [...FRIENDLY_EMOTES, ...HOSTILE_EMOTES, 'cheer', 'laugh', 'point'] as const;
export type Emote = (typeof EMOTES)[number];

/** Held until the character moves or fights. */
export const POSES = ['stand', 'sit', 'sleep', 'dance'] as const;
export type Pose = (typeof POSES)[number];

/** `say` is heard nearby, `zone` on the map, `faction` and `trade` by one's faction everywhere, `world` by all. */
export const CHANNELS = ['say', 'zone', 'faction', 'trade', 'world', 'whisper'] as const;
export type Channel = (typeof CHANNELS)[number];

const coordinate = z
  .int()
  .min(0)
  .max(MAX_MAP_SIDE - 1);
const entity = z.int().positive();
const contentId = z.string().min(1).max(80);
const count = z.int().min(1).max(999);

/** A line from the pack's catalogs, which each player reads in their own language. */
const stockLineSchema = z.strictObject({
  key: contentId,
  variant: z.int().min(0),
  /** The speaker's, for logs, where it is not the realm's. */
  language: z.enum(LANGUAGES).optional(),
  values: z.record(z.string().max(20), z.string().max(60)),
});
export type StockLine = z.output<typeof stockLineSchema>;

/** Everything that a character can be told to do, by a person or by a bot's pilot. */
export const commandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('walk'), x: coordinate, y: coordinate }),
  z.strictObject({ type: z.literal('face'), x: coordinate, y: coordinate }),
  /** Stops walking, attacking and any task. */
  z.strictObject({ type: z.literal('stop') }),
  z.strictObject({ type: z.literal('pose'), pose: z.enum(POSES) }),
  z.strictObject({ type: z.literal('emote'), emote: z.enum(EMOTES), target: entity.nullable() }),
  /** Steps through a portal, boards a ferry or takes a taxi, from the link's stop. */
  z.strictObject({ type: z.literal('travel'), link: contentId }),

  z.strictObject({ type: z.literal('select'), target: entity.nullable() }),
  /** Walks into range and keeps striking. */
  z.strictObject({ type: z.literal('attack'), target: entity }),
  /** With no target: the selected one, or oneself for a helpful ability. */
  z.strictObject({ type: z.literal('ability'), ability: contentId, target: entity.nullable() }),
  /** Leaves the corpse, and appears as a ghost at the nearest graveyard. */
  z.strictObject({ type: z.literal('release') }),
  /** A ghost comes back to life: at its corpse, or at a graveyard at the cost of wear. */
  z.strictObject({ type: z.literal('resurrect'), at: z.enum(['corpse', 'graveyard']) }),

  z.strictObject({ type: z.literal('loot'), target: entity }),
  z.strictObject({ type: z.literal('use'), item: contentId }),
  z.strictObject({ type: z.literal('equip'), item: contentId }),
  z.strictObject({ type: z.literal('unequip'), slot: z.enum(SLOTS) }),
  z.strictObject({ type: z.literal('discard'), item: contentId, count }),
  z.strictObject({ type: z.literal('buy'), vendor: entity, item: contentId, count }),
  z.strictObject({ type: z.literal('sell'), vendor: entity, item: contentId, count }),
  z.strictObject({ type: z.literal('repair'), vendor: entity }),

  z.strictObject({ type: z.literal('gather'), node: entity }),
  z.strictObject({ type: z.literal('craft'), recipe: contentId }),
  z.strictObject({ type: z.literal('fish') }),
  /** Changes profession at a workshop; skill starts again. */
  z.strictObject({ type: z.literal('learn'), profession: contentId }),

  z.strictObject({
    type: z.literal('chat'),
    channel: z.enum(CHANNELS),
    /** The name that a whisper goes to. */
    to: z.string().max(40).nullable(),
    say: z.union([z.string().max(MAX_CHAT_LENGTH), stockLineSchema]),
  }),
]);

export type Command = z.output<typeof commandSchema>;
export type CommandType = Command['type'];
export type CommandOf<T extends CommandType> = Extract<Command, { type: T }>;
