// The interface's words for guilds.
import type { Rank } from '../../src/protocol/guilds.ts';

export const GUILD_TEXT = {
  ranks: { master: 'Master', assistant: 'Assistant', member: 'Member' } satisfies Record<Rank, string>,
  tabs: { members: 'Members', alliance: 'Alliance', bank: 'Bank' },

  founding: {
    about: 'A guild has its own chat and bank, and can fight for the castle. Wait for an invitation, or found one.',
    name: "Guild's name",
    found: 'Found a guild',
  },

  members: {
    count: (online: number, all: number): string => `${online} of ${all} online`,
    offline: 'Offline',
    name: "Character's name",
    invite: 'Invite',
    inviteToGuild: 'Invite to guild',
    manage: (name: string): string => `Manage ${name}`,
    promote: 'Promote',
    demote: 'Demote',
    handOver: 'Make master',
    kick: 'Remove',
    leave: 'Leave the guild',
    disband: 'Disband the guild',
  },

  alliance: {
    none: 'Your guild is in no alliance. Allies share a chat, and fight on one side in the siege.',
    leads: 'Leads the alliance',
    offers: 'Offers your guild a place',
    name: "Other guild's name",
    offer: 'Offer a place',
    accept: 'Accept',
    expel: 'Put out',
    leave: 'Leave the alliance',
    masterOnly: 'Only the master makes and ends alliances.',
  },

  bank: {
    amount: 'Amount of Zen',
    deposit: 'Deposit',
    withdraw: 'Withdraw',
    holds: 'In the bank',
    carried: 'In your bags',
    empty: 'No items.',
    clickToDeposit: 'Click to deposit one, with Shift all',
    clickToWithdraw: 'Click to withdraw one, with Shift all',
    officersOnly: 'Only the master and assistants withdraw.',
  },

  offer: {
    title: 'Guild invitation',
    text: (from: string, guild: string): string => `${from} invites you to the guild ${guild}.`,
  },

  events: {
    youFound: (guild: string): string => `You found the guild ${guild}.`,
    founds: (name: string, guild: string): string => `${name} founds the guild ${guild}.`,
    youJoin: (guild: string): string => `You join ${guild}.`,
    joins: (name: string, guild: string): string => `${name} joins ${guild}.`,
    disbanded: (guild: string): string => `${guild} is disbanded.`,
    invites: (from: string, name: string, guild: string): string => `${from} invites ${name} to ${guild}.`,
    youInvite: (name: string, guild: string): string => `You invite ${name} to ${guild}.`,
    youDecline: (guild: string): string => `You decline to join ${guild}.`,
    declines: (name: string, guild: string): string => `${name} declines to join ${guild}.`,
    youPart: { left: 'You leave', kicked: 'You are removed from' },
    parts: { left: 'leaves', kicked: 'is removed from' },
    ranks: { master: 'the master', assistant: 'an assistant master', member: 'a plain member' } satisfies Record<
      Rank,
      string
    >,
    youRank: (rank: string, guild: string): string => `You are now ${rank} of ${guild}.`,
    rank: (name: string, rank: string, guild: string): string => `${name} is now ${rank} of ${guild}.`,
    ALLIANCE_OFFERED: (guild: string, ally: string): string => `${guild} offers ${ally} a place in its alliance.`,
    ALLIANCE_JOINED: (guild: string, ally: string): string => `${ally} joins the alliance of ${guild}.`,
    ALLIANCE_LEFT: (guild: string, ally: string): string => `${ally} is out of the alliance of ${guild}.`,
    GUILD_DEPOSIT: (name: string, goods: string): string => `${name} puts ${goods} into the guild bank.`,
    GUILD_WITHDRAWAL: (name: string, goods: string): string => `${name} takes ${goods} from the guild bank.`,
    delivered: (goods: string): string => `You receive ${goods}.`,
  },
};
