import { z } from 'zod';
import { command, goodsFields, nameField } from '../../protocol/fields.ts';
import type { Goods } from '../../protocol/goods.ts';

export const NO_GUILD = 0;

/** From the highest. Masters and assistants are the officers. */
export const RANKS = ['master', 'assistant', 'member'] as const;
export type Rank = (typeof RANKS)[number];

/** A character's read-only copy of its place in a guild. */
export const badgeSchema = z.strictObject({
  guild: z.number(),
  name: z.string(),
  rank: z.enum(RANKS),
  /** The guild that leads its alliance, or its own guild if there is none. */
  alliance: z.number(),
});
export type Badge = z.output<typeof badgeSchema>;

export interface GuildMemberView {
  id: number;
  name: string;
  class: string;
  level: number;
  rank: Rank;
  online: boolean;
  /** Null for a member of the other faction. */
  map: string | null;
}

export interface GuildView {
  id: number;
  name: string;
  /** The viewer's. */
  rank: Rank;
  members: GuildMemberView[];
  /** The names of its alliance's guilds, the leading one first. Empty with no alliance. */
  alliance: string[];
  /** The guilds that have offered it a place in their alliance. */
  suitors: string[];
  /** The guilds that it has offered a place in its own. */
  offered: string[];
  /** Whether the master has been away so long that the viewer may take over. */
  mayTakeOver: boolean;
  bank: Goods;
}

/** `expires` is a tick. */
export interface GuildOfferView {
  guild: string;
  from: string;
  expires: number;
}

/** What happens in guilds. `guild` is a name. */
export type GuildEvent =
  | { type: 'GUILD_FOUNDED' | 'GUILD_JOINED' | 'GUILD_DISBANDED'; actor: string; guild: string }
  /** The inviter is the `actor` of an invitation, and the `target` of its refusal. */
  | { type: 'GUILD_INVITED' | 'GUILD_DECLINED'; actor: string; target: string; guild: string }
  /** The applicant is the `actor` of an application, and the `target` of its refusal. The other is the officer. */
  | { type: 'GUILD_APPLIED' | 'GUILD_REFUSED'; actor: string; target: string; guild: string }
  | { type: 'GUILD_LEFT'; actor: string; guild: string; reason: 'left' | 'kicked' }
  | { type: 'GUILD_RANK'; actor: string; guild: string; rank: Rank }
  /** `guild` leads the alliance. */
  | { type: 'ALLIANCE_OFFERED' | 'ALLIANCE_JOINED' | 'ALLIANCE_LEFT'; actor: string; guild: string; ally: string }
  /** `ally` has turned down the offer of `guild`, or `guild` has taken it back. */
  | { type: 'ALLIANCE_DECLINED' | 'ALLIANCE_REVOKED'; actor: string; guild: string; ally: string }
  | ({ type: 'GUILD_DEPOSIT' | 'GUILD_WITHDRAWAL'; actor: string; guild: string } & Goods);

export const GUILD_EVENTS: readonly GuildEvent['type'][] = [
  'GUILD_FOUNDED',
  'GUILD_JOINED',
  'GUILD_DISBANDED',
  'GUILD_INVITED',
  'GUILD_DECLINED',
  'GUILD_APPLIED',
  'GUILD_REFUSED',
  'GUILD_LEFT',
  'GUILD_RANK',
  'ALLIANCE_OFFERED',
  'ALLIANCE_JOINED',
  'ALLIANCE_LEFT',
  'ALLIANCE_DECLINED',
  'ALLIANCE_REVOKED',
  'GUILD_DEPOSIT',
  'GUILD_WITHDRAWAL',
];

/** An operator's change to guilds, which are given by name. */
export const guildStagingSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('create'), guild: z.string(), master: z.number() }),
  z.strictObject({ type: z.literal('add'), guild: z.string(), who: z.number(), rank: z.enum(['assistant', 'member']) }),
  /** `who` becomes the master, and joins first if need be. */
  z.strictObject({ type: z.literal('master'), guild: z.string(), who: z.number() }),
  /** `ally` joins the alliance of `guild`. */
  z.strictObject({ type: z.literal('ally'), guild: z.string(), ally: z.string() }),
]);

export type GuildStaging = z.output<typeof guildStagingSchema>;

export const guildCharacterSchema = z.strictObject({
  badge: badgeSchema.nullable(),
});

export const guildCommandSchema = z.discriminatedUnion('type', [
  command('guild-found', 'Founds a guild of that name.', { name: nameField }),
  command('guild-invite', 'Invites someone to the guild.', { name: nameField }),
  command('guild-answer', 'Answers an invitation to a guild.', { accept: z.boolean() }),
  command('guild-apply', 'Asks that officer for a place in their guild.', { name: nameField }),
  command('guild-admit', 'Answers someone who has applied. For officers.', { name: nameField, accept: z.boolean() }),
  command('guild-leave', 'Leaves the guild. A master can leave only as the last member, which ends the guild.', {}),
  command('guild-kick', 'Puts a member out of the guild.', { name: nameField }),
  command('guild-rank', "Sets a member's rank. Making another the master makes oneself an assistant.", {
    name: nameField,
    rank: z.enum(RANKS),
  }),
  command(
    'guild-take-over',
    'Takes the guild over from a master who has long been away, and who becomes an assistant.',
    {},
  ),
  command('guild-ally', "Offers that guild a place in one's alliance, or takes the place that it has offered.", {
    name: nameField,
  }),
  command('guild-decline', "Turns down that guild's offer of an alliance.", { name: nameField }),
  command('guild-revoke', "Takes back one's offer to that guild.", { name: nameField }),
  command('guild-unally', 'Puts that guild out of the alliance that one leads; with null, leaves the alliance.', {
    name: nameField.nullable(),
  }),
  command('guild-deposit', "Puts Zen and items into the guild's bank.", { ...goodsFields }),
  command('guild-withdraw', "Takes Zen and items out of the guild's bank.", { ...goodsFields }),
]);

export const guildMessageSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('badge'),
    who: z.number(),
    badge: badgeSchema.nullable(),
    /** The operator has made the change. */
    staged: z.literal(true).optional(),
    ticket: z.null(),
  }),
]);

export const guildInputSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('guild'), staging: guildStagingSchema }),
]);

export const GUILD_REFUSALS = {
  'bad-guild-name': "A guild's name is 2 to 20 Latin letters and digits, and starts with a letter.",
  'unknown-guild': 'There is no such guild.',
  'no-guild': 'You are in no guild.',
  'in-guild': 'That character is in a guild already.',
  'not-in-guild': 'They are not in your guild.',
  'not-an-officer': 'They are no master or assistant master of a guild.',
  'already-applied': 'You are still waiting for an answer from a guild.',
  'no-application': 'They have not asked to join your guild.',
  'guild-full': 'The guild is full.',
  'not-officer': "Only a guild's master or an assistant master may do that.",
  'not-master': "Only a guild's master may do that.",
  outranked: 'Their rank is not below yours.',
  'master-stays': 'Make someone else the master before you leave.',
  'master-present': 'The master has not been away for long enough.',
  'no-offer': 'There is no such offer of an alliance.',
  'in-alliance': 'That guild is in an alliance already.',
  'no-alliance': 'There is no such alliance.',
  'not-alliance-leader': 'Only the guild that leads an alliance may do that.',
  'alliance-full': 'The alliance is full.',
  'not-in-bank': 'The guild bank does not hold that much.',
  'bank-full': 'The guild bank is full.',
} as const;

declare module '../../protocol/extensions.ts' {
  interface CharacterFields extends z.output<typeof guildCharacterSchema> {}
  interface Commands {
    guilds: z.output<typeof guildCommandSchema>;
  }
  interface Messages {
    guilds: z.output<typeof guildMessageSchema>;
  }
  interface Inputs {
    guilds: z.output<typeof guildInputSchema>;
  }
  interface Events {
    guilds: GuildEvent;
  }
  interface Refusals {
    guilds: keyof typeof GUILD_REFUSALS;
  }
  interface SelfViewFields {
    guildInvitation: GuildOfferView | null;
  }
  interface CharacterViewFields {
    guild: string | null;
  }
  interface ViewFields {
    guild: GuildView | null;
  }
}
