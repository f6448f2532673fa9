// The interface's words for parties, duels and dealings with other characters.
import type { GameEvent } from '../../src/protocol/events.ts';
import type { DeclineReason, Order } from '../../src/protocol/parties.ts';

type Parting = Extract<GameEvent, { type: 'PARTY_LEFT' }>['reason'];

export const SOCIAL_TEXT = {
  menu: {
    about: (name: string): string => `Options for ${name}`,
    choices: {
      whisper: 'Whisper',
      invite: 'Invite to party',
      inspect: 'Inspect',
      duel: 'Challenge to a duel',
      forfeit: 'Forfeit the duel',
      promote: 'Make leader',
      kick: 'Remove from party',
      away: 'Mark as away',
      back: 'Mark as back',
      open: 'Let others ask to join',
      close: 'Stop requests to join',
      leave: 'Leave party',
    },
  },

  party: {
    title: 'Party',
    raid: 'Raid',
    leader: 'Leader',
    offline: 'Offline',
    afk: 'AFK',
    elsewhere: 'Elsewhere',
    withAfk: (name: string): string => `<AFK> ${name}`,
    ordersTitle: 'Orders',
    orderInForce: (order: string): string => `Order: ${order}`,
    /** The button, and what it means. */
    orders: {
      follow: ['Follow', 'Bots follow you and join your fights.'],
      stay: ['Stay', 'Bots wait where they stand.'],
      attack: ['Attack', 'Bots attack your target, however strong it is.'],
      passive: ['Passive', 'Bots follow you and join no fights.'],
      lead: ['Lead', 'In a dungeon, the tank leads the way. Elsewhere bots follow you.'],
    } satisfies Record<Order, [string, string]>,
  },

  offers: {
    party: { title: 'Invitation', text: (name: string): string => `${name} invites you to a party.` },
    duel: { title: 'Challenge', text: (name: string): string => `${name} challenges you to a duel.` },
    accept: 'Accept',
    decline: 'Decline',
    timeLeft: 'Time left',
    seconds: (seconds: number): string => `${seconds} s`,
  },

  duel: { title: 'Duel', against: (name: string): string => `Duel with ${name}`, forfeit: 'Forfeit' },

  events: {
    invited: (name: string): string => `You invite ${name}.`,
    youDecline: (name: string): string => `You decline ${name}'s invitation.`,
    declined: (name: string, why: string): string => `${name} declines your invitation: ${why}.`,
    declineReasons: {
      unwilling: 'they would rather not',
      resting: 'they are resting',
      working: 'they are at work',
      dead: 'one of you is dead',
      hostile: 'they count you an enemy',
      outmatched: 'you are too strong for them',
      inside: 'they are in a dungeon',
      full: 'their group has no room for you',
    } satisfies Record<DeclineReason, string>,
    sentEnded: (name: string, how: string): string => `Your invitation to ${name} ${how}.`,
    receivedEnded: (name: string, how: string): string => `${name}'s invitation ${how}.`,
    endings: { expired: 'has expired', withdrawn: 'is withdrawn' },
    youJoin: 'You join the party.',
    joins: (name: string): string => `${name} joins the party.`,
    youLead: 'You lead the party.',
    leads: (name: string): string => `${name} leads the party.`,
    raid: 'The party is now a raid.',
    disbanded: 'The party is disbanded.',
    youLeave: 'You leave the party.',
    youAreKicked: 'You are removed from the party.',
    partings: {
      left: 'leaves the party',
      plan: 'leaves the party, having other plans',
      afk: 'leaves the party, since its leader is away',
      idle: 'leaves the party, since nothing is happening',
      abandoned: 'leaves the party, having been left behind',
      operator: 'is called away by an operator',
      surplus: 'leaves the party, to make room for a missing role',
      regrouped: 'leaves the party for another group',
      incomplete: 'leaves the party, since it did not fill',
      kicked: 'is removed from the party',
    } satisfies Record<Exclude<Parting, 'disbanded'>, string>,
    youOrder: (order: string): string => `You give the order: ${order}.`,
    orders: (name: string, order: string): string => `${name} gives the order: ${order}.`,
    away: 'You are marked as away.',
    back: 'You are back.',
    youChallenge: (name: string): string => `You challenge ${name} to a duel.`,
    duelOff: (name: string): string => `There will be no duel with ${name}.`,
    yourDuelBegins: (name: string): string => `Your duel with ${name} begins!`,
    duelBegins: (one: string, other: string): string => `${one} and ${other} begin a duel.`,
    youWin: (name: string): string => `You win the duel with ${name}!`,
    youLose: (name: string): string => `You lose the duel with ${name}.`,
    wins: (winner: string, loser: string): string => `${winner} defeats ${loser} in a duel.`,
    drawn: (one: string, other: string): string => `The duel of ${one} and ${other} ends in a draw.`,
  },
};
