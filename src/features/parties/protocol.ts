import { z } from 'zod';
import type { CharacterClass } from '../../content/schema/classes.ts';
import type { Point } from '../../kernel/geometry.ts';
import { command, idField, nameField } from '../../protocol/fields.ts';
import type { Life, OfferView } from '../../protocol/views.ts';

/** Above this many members, a party is a raid. */
export const PARTY_SIZE = 5;

/** What a leader wants of the others. The rules only pass it on; bots obey it. */
export const ORDERS = ['follow', 'stay', 'attack', 'passive', 'lead'] as const;
export type Order = (typeof ORDERS)[number];

export const DECLINE_REASONS = [
  'unwilling',
  'resting',
  'working',
  'dead',
  'hostile',
  'outmatched',
  'inside',
  'full',
  'grudge',
] as const;
export type DeclineReason = (typeof DECLINE_REASONS)[number];

/** Why someone leaves of their own will. */
export const LEAVE_REASONS = [
  'left',
  'plan',
  'afk',
  'idle',
  'abandoned',
  'operator',
  'surplus',
  'regrouped',
  'incomplete',
  'finished',
] as const;
export type LeaveReason = (typeof LEAVE_REASONS)[number];

export type Role = CharacterClass['role'];
export const rolesSchema = z.strictObject({ tank: z.number(), healer: z.number(), damage: z.number() });
export type Roles = z.output<typeof rolesSchema>;

export const companionSchema = z.strictObject({
  id: z.number(),
  name: z.string(),
  class: z.string(),
  level: z.number(),
  map: z.string(),
  /** Null while offline. */
  zone: z.string().nullable(),
});
export type Companion = z.output<typeof companionSchema>;

/** A zone's read-only copy of a party that has members in it. */
export const partyCardSchema = z.strictObject({
  id: z.number(),
  leader: z.number(),
  order: z.enum(ORDERS),
  /** When that was last given. */
  orderedAt: z.number(),
  /** In the order of joining. */
  members: z.array(companionSchema),
});
export type PartyCard = z.output<typeof partyCardSchema>;

export interface MemberView extends Point {
  id: number;
  name: string;
  class: string;
  spec: string | null;
  level: number;
  map: string;
  online: boolean;
  /** Whether it is in the viewer's zone and phase, where x and y mean something. */
  here: boolean;
  afk: boolean;
  life: Life;
  health: number;
  maxHealth: number;
  mana: number;
}

export interface PartyView {
  id: number;
  leader: number;
  raid: boolean;
  open: boolean;
  order: Order;
  /** The map that it is bound for, until its leader gets there. */
  destination: string | null;
  /** In the order of joining, with the viewer. */
  members: MemberView[];
}

/** With null, a duel if one is offered, and otherwise a party. */
const offer = z.enum(['party', 'duel']).nullable();

/** With no card, the zone forgets the party. */
export const partyNewsSchema = z.strictObject({
  type: z.literal('party-card'),
  zone: z.string(),
  party: z.number(),
  card: partyCardSchema.nullable(),
});

export type PartyNews = z.output<typeof partyNewsSchema>;

export const partyCharacterSchema = z.strictObject({
  /** When its AFK flag was set, or NEVER. */
  afkSince: z.number(),
  /** When the realm was last told that it is active. */
  reportedAt: z.number(),
});

export const partyCommandSchema = z.discriminatedUnion('type', [
  command('invite', 'Invites someone to the party.', { name: nameField }),
  command('join', "Asks for a place in that character's party, or in one that they may found.", { name: nameField }),
  command('accept', 'Accepts an invitation, or a challenge to a duel.', { offer }),
  command('decline', 'Declines an invitation, or a challenge to a duel.', {
    offer,
    reason: z.enum(DECLINE_REASONS).optional(),
  }),
  command('leave', 'Leaves the party, and withdraws the invitations that one has sent.', {
    reason: z.enum(LEAVE_REASONS).optional(),
  }),
  command('kick', 'Puts a member out of the party that one leads.', { name: nameField }),
  command('promote', "Makes a member the party's leader.", { name: nameField }),
  command('take-lead', 'Takes the lead from a leader who has been offline for a while.', {}),
  command('order', 'Gives an order to the bots of the party that one leads.', { order: z.enum(ORDERS) }),
  command(
    'open',
    'Opens or closes the party. While it is open, a loner who invites one of its members is asking to join it.',
    { open: z.boolean() },
  ),
  command('destination', 'Tells the party that one leads where it is bound; with null, nowhere.', {
    map: idField.nullable(),
  }),
  command('afk', 'Marks oneself as away, or as back.', {}),
]);

export const partyMessageSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('invited'),
    who: z.number(),
    by: z.number(),
    name: z.string(),
    alive: z.boolean(),
    ticket: z.null(),
  }),
  /** A party's leader has done something, or someone's AFK flag has changed. */
  z.strictObject({ type: z.literal('activity'), from: z.number(), activeAt: z.number(), afkSince: z.number() }),
  /** It has spoken on the channel for finding groups. */
  z.strictObject({ type: z.literal('called'), from: z.number() }),
  partyNewsSchema,
]);

export type PartyEvent =
  /** `actor` is the inviter. */
  | { type: 'INVITE_SENT'; actor: string; target: string }
  /** `target` is the inviter. */
  | { type: 'INVITE_DECLINED'; actor: string; target: string; reason: DeclineReason }
  /** `actor` is the inviter. */
  | { type: 'INVITE_ENDED'; actor: string; target: string; reason: 'expired' | 'withdrawn' }
  | { type: 'PARTY_JOINED' | 'PARTY_LEADER' | 'PARTY_RAID'; actor: string; party: number }
  | { type: 'PARTY_LEFT'; actor: string; party: number; reason: LeaveReason | 'kicked' | 'disbanded' }
  | { type: 'PARTY_ORDER'; actor: string; party: number; order: Order }
  | { type: 'PARTY_DESTINATION'; actor: string; party: number; map: string }
  | { type: 'PARTY_FORMED'; actor: string; party: number }
  /** `reason` is why the last but one left. */
  | { type: 'PARTY_ENDED'; actor: string; party: number; reason: string }
  /** `target` is the party's leader. */
  | { type: 'JOIN_REQUESTED'; actor: string; target: string }
  | { type: 'AFK'; actor: string; afk: boolean };

export const PARTY_EVENTS: readonly PartyEvent['type'][] = [
  'INVITE_SENT',
  'INVITE_DECLINED',
  'INVITE_ENDED',
  'PARTY_JOINED',
  'PARTY_LEADER',
  'PARTY_RAID',
  'PARTY_LEFT',
  'PARTY_ORDER',
  'PARTY_DESTINATION',
  'PARTY_FORMED',
  'PARTY_ENDED',
  'JOIN_REQUESTED',
  'AFK',
];

export const PARTY_REFUSALS = {
  'already-grouped': 'They are already in a party.',
  'already-invited': 'They are thinking over another invitation.',
  'invitation-pending': 'Answer the invitation that you have first.',
  'party-full': 'Your party is full, counting those who are invited.',
  'not-in-party': 'You are not in a party.',
  'in-party': 'Leave your own party first.',
  'party-closed': 'Their party takes no requests to join.',
  'not-leader': 'Only the leader may do that.',
  'leader-present': 'The leader has not been offline for long enough.',
  'not-a-member': 'They are not in your party.',
  'no-invitation': 'Nobody has invited you.',
} as const;

declare module '../../protocol/extensions.ts' {
  interface CharacterFields extends z.output<typeof partyCharacterSchema> {}
  interface Commands {
    parties: z.output<typeof partyCommandSchema>;
  }
  interface Messages {
    parties: z.output<typeof partyMessageSchema>;
  }
  interface Events {
    parties: PartyEvent;
  }
  interface Refusals {
    parties: keyof typeof PARTY_REFUSALS;
  }
  interface SelfViewFields {
    party: PartyView | null;
    invitation: OfferView | null;
  }
  interface CharacterViewFields {
    afk: boolean;
  }
}
