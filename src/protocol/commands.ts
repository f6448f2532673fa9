import { z } from 'zod';
import { LANGUAGES } from '../content/schema/common.ts';
import { GRADES } from '../content/schema/instances.ts';
import { SLOTS } from '../content/schema/items.ts';
import { UPGRADES, WORKS } from '../content/schema/siege.ts';
import { MAX_MAP_SIDE } from '../content/world-map.ts';
import { RANKS } from '../features/guilds/protocol.ts';
import { DECLINE_REASONS, LEAVE_REASONS, ORDERS } from '../features/parties/protocol.ts';
import { BATTLE_ORDERS, SIDES, TAXES } from '../features/siege/protocol.ts';

export const MAX_CHAT_LENGTH = 240;
export const MOST_ZEN = 1_000_000_000_000;
export const MOST_IN_A_DEAL = 999;

export const FRIENDLY_EMOTES = ['greet', 'hello', 'wave', 'bow', 'salute', 'smile', 'thank'] as const;
export const HOSTILE_EMOTES = ['rude', 'threaten', 'roar'] as const;
export const EMOTES = [...FRIENDLY_EMOTES, ...HOSTILE_EMOTES, 'cheer', 'laugh', 'point'] as const;
export type Emote = (typeof EMOTES)[number];

/** Held until the character moves or fights. */
export const POSES = ['stand', 'sit', 'sleep', 'dance'] as const;
export type Pose = (typeof POSES)[number];

/**
 * `say` is heard nearby, `zone` on the map, `faction` and `trade` by one's faction everywhere, `world` by all,
 * `sucheNachGruppe` by one's faction in capitals, and `side` by one's side in the siege.
 */
export const CHANNELS = [
  'say',
  'party',
  'guild',
  'alliance',
  'side',
  'zone',
  'faction',
  'trade',
  'world',
  'sucheNachGruppe',
  'whisper',
] as const;
export type Channel = (typeof CHANNELS)[number];

const coordinate = z
  .int()
  .min(0)
  .max(MAX_MAP_SIDE - 1);
const entity = z.int().positive();
const contentId = z.string().min(1).max(80);
const name = z.string().max(40);
/** With null, a duel if one is offered, and otherwise a party. */
const offer = z.enum(['party', 'duel']).nullable();
const count = z.int().min(1).max(MOST_IN_A_DEAL);
const zen = z.int().min(0).max(MOST_ZEN);
const goods = { zen, items: z.array(z.strictObject({ item: contentId, count })).max(8) };
const work = { kind: z.enum(WORKS), number: z.int() };
/** The Zen that the player was shown, with any tax. The command is refused if it now costs something else. */
const price = zen.optional();

/** A line from the pack's catalogs, which each player reads in their own language. */
const stockLineSchema = z.strictObject({
  key: contentId,
  variant: z.int().min(0),
  /** The speaker's, for logs, where it is not the realm's. */
  language: z.enum(LANGUAGES).optional(),
  values: z.record(z.string().max(20), z.string().max(60)),
});
export type StockLine = z.output<typeof stockLineSchema>;

export const speechSchema = z.union([z.string().max(MAX_CHAT_LENGTH), stockLineSchema]);

/** Everything that a character can be told to do, by a person or by a bot's pilot. */
export const commandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('walk'), x: coordinate, y: coordinate }),
  z.strictObject({ type: z.literal('face'), x: coordinate, y: coordinate }),
  /** Stops walking, attacking and any task. */
  z.strictObject({ type: z.literal('stop') }),
  z.strictObject({ type: z.literal('pose'), pose: z.enum(POSES) }),
  z.strictObject({
    type: z.literal('emote'),
    emote: z.enum(EMOTES),
    target: entity.nullable(),
    /** An answering gesture asks for no answer. */
    answer: z.boolean().optional(),
  }),
  /** Steps through a portal, boards a ferry or takes a taxi, from the link's stop. */
  z.strictObject({ type: z.literal('travel'), link: contentId, price }),

  /** Takes to the air. From then on, `walk` flies. */
  z.strictObject({ type: z.literal('mount') }),
  z.strictObject({ type: z.literal('land') }),
  /** Loses this share of one's greatest health, but never the last point. */
  z.strictObject({ type: z.literal('bruise'), share: z.number().min(0).max(1) }),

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
  z.strictObject({ type: z.literal('buy'), vendor: entity, item: contentId, count, price }),
  z.strictObject({ type: z.literal('sell'), vendor: entity, item: contentId, count }),
  /** Any vendor gives back what one has lately sold, for what it fetched. */
  z.strictObject({ type: z.literal('buy-back'), vendor: entity, item: contentId, count }),
  z.strictObject({ type: z.literal('repair'), vendor: entity, price }),

  z.strictObject({ type: z.literal('gather'), node: entity }),
  z.strictObject({ type: z.literal('craft'), recipe: contentId }),
  z.strictObject({ type: z.literal('fish') }),
  /** Changes profession at a workshop. Skill is kept for each, and unfinished gathering bounties are given up. */
  z.strictObject({ type: z.literal('learn'), profession: contentId }),

  z.strictObject({ type: z.literal('invite'), name }),
  /** Asks for a place in that character's party, or in one that they may found. */
  z.strictObject({ type: z.literal('join'), name }),
  z.strictObject({ type: z.literal('accept'), offer }),
  z.strictObject({ type: z.literal('decline'), offer, reason: z.enum(DECLINE_REASONS).optional() }),
  /** Leaves the party, and withdraws the invitations that one has sent. */
  z.strictObject({ type: z.literal('leave'), reason: z.enum(LEAVE_REASONS).optional() }),
  z.strictObject({ type: z.literal('kick'), name }),
  z.strictObject({ type: z.literal('promote'), name }),
  /** From a leader who has been offline for a while. */
  z.strictObject({ type: z.literal('take-lead') }),
  z.strictObject({ type: z.literal('order'), order: z.enum(ORDERS) }),
  /** While a party is open, a loner who invites one of its members is asking to join it. */
  z.strictObject({ type: z.literal('open'), open: z.boolean() }),
  /** Tells the party that one leads where it is bound; with null, nowhere. */
  z.strictObject({ type: z.literal('destination'), map: contentId.nullable() }),
  /** For the dungeons and raids of any party that one leads. */
  z.strictObject({ type: z.literal('difficulty'), grade: z.enum(GRADES), players: z.int().min(1).max(40) }),
  /** Puts oneself, or the party that one leads, in the dungeon browser. */
  z.strictObject({
    type: z.literal('queue'),
    /** A map, `dungeon` or `raid`; null is `dungeon`. */
    wish: contentId.nullable(),
    /** Would go to another map of that kind too, and lets others be served first. */
    flexible: z.boolean().optional(),
    /** Comes only to fill this leader's group. */
    beside: entity.optional(),
    /** Takes bots of any level to fill the group. It may be sent while in the queue, which keeps the place there. */
    anyLevel: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal('unqueue') }),
  /** Leaves a dungeon or raid at once, for where its portal leads. The dead come out alive. */
  z.strictObject({ type: z.literal('exit') }),
  /** Sets the flag, or clears it. */
  z.strictObject({ type: z.literal('afk') }),
  /** Challenges someone, or accepts their challenge. */
  z.strictObject({ type: z.literal('duel'), target: entity }),
  z.strictObject({ type: z.literal('forfeit') }),

  /** After ten undisturbed seconds, goes to the inn of one's capital. */
  z.strictObject({ type: z.literal('home') }),
  /** At a board within reach. */
  z.strictObject({ type: z.literal('bounty-take'), bounty: contentId }),
  z.strictObject({ type: z.literal('bounty-claim'), bounty: contentId }),
  z.strictObject({ type: z.literal('bounty-drop'), bounty: contentId }),
  /** Asks someone near to trade, or accepts their request. */
  z.strictObject({ type: z.literal('barter'), target: entity }),
  /** Replaces one's whole offer, and takes back both agreements. */
  z.strictObject({ type: z.literal('barter-offer'), ...goods }),
  z.strictObject({ type: z.literal('barter-agree'), round: z.int() }),
  z.strictObject({ type: z.literal('barter-cancel') }),
  z.strictObject({ type: z.literal('befriend'), name, on: z.boolean() }),
  z.strictObject({ type: z.literal('ignore'), name, on: z.boolean() }),

  z.strictObject({ type: z.literal('guild-found'), name }),
  z.strictObject({ type: z.literal('guild-invite'), name }),
  z.strictObject({ type: z.literal('guild-answer'), accept: z.boolean() }),
  /** Asks that officer for a place in their guild. */
  z.strictObject({ type: z.literal('guild-apply'), name }),
  /** An officer's answer to someone who has applied. */
  z.strictObject({ type: z.literal('guild-admit'), name, accept: z.boolean() }),
  /** A master can leave only as the last member, which ends the guild. */
  z.strictObject({ type: z.literal('guild-leave') }),
  z.strictObject({ type: z.literal('guild-kick'), name }),
  /** Making another the master makes oneself an assistant. */
  z.strictObject({ type: z.literal('guild-rank'), name, rank: z.enum(RANKS) }),
  /** From a master who has long been away, and who becomes an assistant. */
  z.strictObject({ type: z.literal('guild-take-over') }),
  /** Offers that guild a place in one's alliance, or takes the place that it has offered. */
  z.strictObject({ type: z.literal('guild-ally'), name }),
  /** Turns down that guild's offer. */
  z.strictObject({ type: z.literal('guild-decline'), name }),
  /** Takes back one's offer to that guild. */
  z.strictObject({ type: z.literal('guild-revoke'), name }),
  /** Puts that guild out of the alliance that one leads; with null, leaves the alliance. */
  z.strictObject({ type: z.literal('guild-unally'), name: name.nullable() }),
  z.strictObject({ type: z.literal('guild-deposit'), ...goods }),
  z.strictObject({ type: z.literal('guild-withdraw'), ...goods }),

  z.strictObject({ type: z.literal('siege-register') }),
  z.strictObject({ type: z.literal('siege-withdraw') }),
  /** Hands in one mark. */
  z.strictObject({ type: z.literal('siege-mark') }),
  /** Volunteers for a side; with null, stands down. */
  z.strictObject({ type: z.literal('siege-enlist'), side: z.enum(SIDES).nullable() }),
  /** With null, the side's order is lifted. */
  z.strictObject({
    type: z.literal('siege-order'),
    order: z.enum(BATTLE_ORDERS).nullable(),
    x: coordinate,
    y: coordinate,
  }),
  /** Pulls the nearest lever, or that of `gate`. With `open`, a gate that already is so stays as it is. */
  z.strictObject({ type: z.literal('lever'), gate: z.int().optional(), open: z.boolean().optional() }),
  /** Pulls a lever, goes through a passage, or takes over a machine. */
  z.strictObject({
    type: z.literal('operate'),
    target: entity,
    /** Gives the machine up to anyone of its side who asks without this. */
    yields: z.boolean().optional(),
  }),
  /** Fires the machine that one operates at one of its targets, counted from 1. */
  z.strictObject({ type: z.literal('fire'), target: z.int() }),
  /** With `level`, it is refused unless that is the next. */
  z.strictObject({
    type: z.literal('castle-upgrade'),
    ...work,
    upgrade: z.enum(UPGRADES),
    level: z.int().optional(),
    price,
  }),
  z.strictObject({ type: z.literal('castle-buy'), ...work, price }),
  z.strictObject({ type: z.literal('castle-repair'), ...work, price }),
  z.strictObject({ type: z.literal('castle-list'), kind: z.enum(WORKS) }),
  z.strictObject({ type: z.literal('castle-tax'), tax: z.enum(TAXES), value: z.int() }),
  z.strictObject({ type: z.literal('castle-hunt'), open: z.boolean() }),
  /** From the treasury. */
  z.strictObject({ type: z.literal('castle-withdraw'), zen }),
  /** One that a plug-in has added. `text` is what was typed after its name. */
  z.strictObject({ type: z.literal('custom'), name, text: z.string().max(MAX_CHAT_LENGTH) }),

  z.strictObject({
    type: z.literal('chat'),
    channel: z.enum(CHANNELS),
    /** The name that a whisper goes to. */
    to: name.nullable(),
    say: speechSchema,
  }),
]);

export type Command = z.output<typeof commandSchema>;
export type CommandType = Command['type'];
export type CommandOf<T extends CommandType> = Extract<Command, { type: T }>;

function commandOf<T extends CommandType>(...types: T[]): z.ZodType<CommandOf<T>> {
  const isOfType = (command: Command): command is CommandOf<T> => types.some((type) => type === command.type);
  return commandSchema.transform((command, context) => {
    if (isOfType(command)) return command;
    context.addIssue(`a ${command.type} command does not belong here`);
    return z.NEVER;
  });
}

/** These, and the next two kinds, are the commands that the realm decides. */
export const partyCommandSchema = commandOf(
  'invite',
  'join',
  'accept',
  'decline',
  'leave',
  'kick',
  'promote',
  'take-lead',
  'order',
  'open',
  'destination',
  'difficulty',
  'queue',
  'unqueue',
  'befriend',
  'ignore',
  'chat',
);
export type PartyCommand = z.output<typeof partyCommandSchema>;

export const guildCommandSchema = commandOf(
  'guild-found',
  'guild-invite',
  'guild-answer',
  'guild-apply',
  'guild-admit',
  'guild-leave',
  'guild-kick',
  'guild-rank',
  'guild-take-over',
  'guild-ally',
  'guild-decline',
  'guild-revoke',
  'guild-unally',
  'guild-deposit',
  'guild-withdraw',
  'chat',
);
export type GuildCommand = z.output<typeof guildCommandSchema>;

export const siegeCommandSchema = commandOf(
  'siege-register',
  'siege-withdraw',
  'siege-mark',
  'siege-enlist',
  'castle-tax',
  'castle-hunt',
  'castle-withdraw',
);
export type SiegeCommand = z.output<typeof siegeCommandSchema>;
