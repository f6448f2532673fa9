import type { DeclineReason, Order } from '../../../../src/features/parties/protocol.ts';
import type { GameEvent } from '../../../../src/protocol/events.ts';
import { bilingual } from '../../text/language.ts';

type Parting = Extract<GameEvent, { type: 'PARTY_LEFT' }>['reason'];

const ENGLISH = {
  calls: {
    join: 'Ask to join',
    invite: 'Invite',
    request: 'Request to join',
    dismiss: 'Not now',
  },

  hint: {
    title: 'Better together',
    text: (): string => 'Invite someone near your level. Bots follow you, tank and heal. If one is busy, ask another.',
  },
  menu: {
    invite: 'Invite to party',
    promote: 'Make leader',
    'take-lead': 'Take the lead',
    kick: 'Remove from party',
    away: 'Mark as away',
    back: 'Mark as back',
    open: 'Let others ask to join',
    close: 'Stop requests to join',
    leave: 'Leave party',
  },

  party: {
    title: 'Party',
    raid: 'Raid',
    leader: 'Leader',
    offline: 'Offline',
    afk: 'AFK',
    elsewhere: 'Elsewhere',
    ordersTitle: 'Orders',
    orderInForce: (order: string): string => `Order: ${order}`,
    needsTarget: 'Select an enemy for the bots to attack.',
    /** The button, and what it means. */
    orders: {
      follow: ['Follow', 'Bots follow you and join your fights.'],
      stay: ['Stay', 'Bots wait where they stand.'],
      attack: ['Attack', 'Bots attack your target, however strong it is.'],
      passive: ['Passive', 'Bots follow you and join no fights.'],
      lead: ['Lead', 'In a dungeon, the tank leads the way. Elsewhere bots follow you.'],
    } satisfies Record<Order, [string, string]>,
  },

  offer: { title: 'Invitation', text: (name: string): string => `${name} invites you to a party.` },

  events: {
    youAsk: (leader: string): string => `You ask to join ${leader}'s group.`,
    asks: 'asks to join your group.',
    boundFor: (place: string): string => `The party is bound for ${place}.`,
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
      grudge: 'they hold something against you',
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
      finished: 'leaves the party, since the run is over',
      incomplete: 'leaves the party, since it did not fill',
      kicked: 'is removed from the party',
    } satisfies Record<Exclude<Parting, 'disbanded'>, string>,
    youOrder: (order: string): string => `You give the order: ${order}.`,
    orders: (name: string, order: string): string => `${name} gives the order: ${order}.`,
    away: 'You are marked as away.',
    back: 'You are back.',
  },
};

const GERMAN: typeof ENGLISH = {
  calls: {
    join: 'Mitmachen',
    invite: 'Einladen',
    request: 'Anfrage',
    dismiss: 'Jetzt nicht',
  },

  hint: {
    title: 'Gemeinsam stärker',
    text: () =>
      'Lade jemanden nahe deiner Stufe ein. Bots folgen dir, tanken und heilen. Sagt einer ab, frag den nächsten.',
  },
  menu: {
    invite: 'In die Gruppe einladen',
    promote: 'Führung übergeben',
    'take-lead': 'Führung übernehmen',
    kick: 'Aus der Gruppe entfernen',
    away: 'Abwesend melden',
    back: 'Zurückmelden',
    open: 'Anfragen erlauben',
    close: 'Keine Anfragen mehr',
    leave: 'Gruppe verlassen',
  },

  party: {
    title: 'Gruppe',
    raid: 'Schlachtzug',
    leader: 'Anführer',
    offline: 'Offline',
    afk: 'AFK',
    elsewhere: 'Woanders',
    ordersTitle: 'Befehle',
    orderInForce: (order) => `Befehl: ${order}`,
    needsTarget: 'Wähle einen Gegner, den die Bots angreifen sollen.',
    orders: {
      follow: ['Folgen', 'Bots folgen dir und kämpfen mit.'],
      stay: ['Halt', 'Bots warten, wo sie stehen.'],
      attack: ['Angriff', 'Bots greifen dein Ziel an, egal wie stark es ist.'],
      passive: ['Passiv', 'Bots folgen dir und kämpfen nicht mit.'],
      lead: ['Voran', 'Im Dungeon geht der Tank voran. Sonst folgen dir die Bots.'],
    },
  },

  offer: { title: 'Einladung', text: (name) => `${name} lädt dich in eine Gruppe ein.` },

  events: {
    youAsk: (leader) => `Du bittest ${leader} um einen Platz in der Gruppe.`,
    asks: 'möchte in deine Gruppe.',
    boundFor: (place) => `Das Ziel der Gruppe ist ${place}.`,
    invited: (name) => `Du lädst ${name} ein.`,
    youDecline: (name) => `Du lehnst die Einladung von ${name} ab.`,
    declined: (name, why) => `${name} lehnt deine Einladung ab: ${why}.`,
    declineReasons: {
      unwilling: 'keine Lust',
      resting: 'macht gerade Pause',
      working: 'ist bei der Arbeit',
      dead: 'einer von euch ist tot',
      hostile: 'hält dich für einen Feind',
      outmatched: 'du bist zu stark',
      inside: 'ist in einem Dungeon',
      full: 'in der Gruppe ist kein Platz für dich',
      grudge: 'trägt dir etwas nach',
    },
    sentEnded: (name, how) => `Deine Einladung an ${name} ${how}.`,
    receivedEnded: (name, how) => `Die Einladung von ${name} ${how}.`,
    endings: { expired: 'ist abgelaufen', withdrawn: 'wurde zurückgezogen' },
    youJoin: 'Du trittst der Gruppe bei.',
    joins: (name) => `${name} tritt der Gruppe bei.`,
    youLead: 'Du führst die Gruppe.',
    leads: (name) => `${name} führt die Gruppe.`,
    raid: 'Die Gruppe ist jetzt ein Schlachtzug.',
    disbanded: 'Die Gruppe ist aufgelöst.',
    youLeave: 'Du verlässt die Gruppe.',
    youAreKicked: 'Du wurdest aus der Gruppe entfernt.',
    partings: {
      left: 'verlässt die Gruppe',
      plan: 'hat andere Pläne und verlässt die Gruppe',
      afk: 'verlässt die Gruppe, weil ihr Anführer abwesend ist',
      idle: 'verlässt die Gruppe, weil nichts passiert',
      abandoned: 'wurde zurückgelassen und verlässt die Gruppe',
      operator: 'wird von der Spielleitung abberufen',
      surplus: 'verlässt die Gruppe und macht Platz für eine fehlende Rolle',
      regrouped: 'wechselt in eine andere Gruppe',
      finished: 'verlässt die Gruppe, weil der Lauf vorbei ist',
      incomplete: 'verlässt die Gruppe, weil sie nicht voll wurde',
      kicked: 'wurde aus der Gruppe entfernt',
    },
    youOrder: (order) => `Du befiehlst: ${order}.`,
    orders: (name, order) => `${name} befiehlt: ${order}.`,
    away: 'Du bist als abwesend gemeldet.',
    back: 'Du bist zurück.',
  },
};

export const PARTY_TEXT = bilingual(ENGLISH, GERMAN);
