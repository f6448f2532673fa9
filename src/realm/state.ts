import type { SiegeState } from '../content/schema/siege.ts';
import type { Character, CharacterSummary } from '../protocol/bodies.ts';
import { type Goods, NO_GUILD } from '../protocol/guilds.ts';
import type { CopyTerms } from '../protocol/messages.ts';
import type { Order, Roles, Wish } from '../protocol/parties.ts';
import type { Side, Tax, WorkRecord } from '../protocol/siege.ts';
import type { Stack } from '../protocol/views.ts';
import { emptyLedger, type Ledger } from '../rules/ledger.ts';

export const NO_PARTY = 0;

/** A character's dealings with dungeons and raids. Times are ticks, or NEVER. */
export interface Delving {
  wish: Wish;
  /** The copies that it has first entered within the last hour. */
  recent: { copy: number; at: number }[];
  enteredAt: number;
  /** When it last saw a last boss fall. */
  clearedAt: number;
  /** When the browser last took it in. */
  carriedAt: number;
}

export const CALLINGS = ['faction', 'class', 'profession'] as const;
export type Calling = (typeof CALLINGS)[number];

/** Items that the pack no longer has, and whose they are if it gets them back. No ledger counts them. */
export interface Shelved extends Stack {
  holder: 'character' | 'guild';
  id: number;
}

/** The realm's record of one character. */
export interface Member {
  summary: CharacterSummary;
  account: string | null;
  /** The zone that holds it or is about to; null while it is offline. */
  zone: string | null;
  party: number;
  guild: number;
  friends: number[];
  /** Those whose words it does not hear, and who can neither whisper to it nor invite it. */
  ignored: number[];
  /** When its AFK flag was set, or NEVER. */
  afkSince: number;
  delving: Delving;
  /** The character itself, while it is offline. */
  stored: Character | null;
  /** What it was before the pack lost that, and what it was given instead. */
  former?: Partial<Record<Calling, { id: string; skill: number; substitute: string }>>;
}

export interface Party {
  id: number;
  leader: number;
  /** Two or more, in the order of joining. */
  members: number[];
  order: Order;
  /** When that was last given. */
  orderedAt: number;
  /** Whether loners may ask to join. */
  open: boolean;
  /** The copy that the dungeon browser took it to. */
  browserCopy: number | null;
  /** Those whom the browser is not to bring to it again. */
  kicked: number[];
  /** The members that are offline while the browser needs them. */
  absent: { id: number; since: number }[];
  /** When its leader last did anything. */
  activeAt: number;
  /** When its leader took over, or the server restarted. Nothing before counts against the leader. */
  watchedFrom: number;
  /** The zones that hold a copy. */
  copiesIn: string[];
}

export interface Invitation {
  from: number;
  to: number;
  expires: number;
}

export interface Holder {
  kind: 'party' | 'character';
  id: number;
}

/** One group's own dungeon or raid. */
export interface Copy extends CopyTerms {
  map: string;
  /** Who is bound to it while it runs. */
  holder: Holder | null;
  cleared: boolean;
  /** Who is bound to it until the clock reaches `resetsAt`, whether it runs or not. */
  locked: number[];
  resetsAt: number;
  running: boolean;
  inside: number[];
  expected: { id: number; until: number }[];
  /** When someone last came or went. */
  usedAt: number;
}

/** A loner, or a party by its leader, in the dungeon browser. */
export interface QueueEntry {
  leader: number;
  map: string;
  /** Whether another map of that kind would do. */
  anywhere: boolean;
  flexible: boolean;
  /** The leader whose group it has come to fill, or NOBODY. */
  beside: number;
  /** Whether its group is inside already, and has lost members. */
  replacing: boolean;
  since: number;
  notBefore: number;
  missing: (Roles & { full: boolean }) | null;
}

/** Entries that have been matched. The first is the group's. */
export interface Offer {
  leaders: number[];
  callsAt: number;
  /** Null until the roll is called. */
  unanswered: number[] | null;
}

export interface Guild {
  id: number;
  name: string;
  master: number;
  assistants: number[];
  /** In the order of joining, with the officers. */
  members: number[];
  /** The guild that leads its alliance, or itself. */
  alliance: number;
  /** The guilds that have offered it a place in theirs. */
  suitors: number[];
  bank: Goods;
}

export interface GuildInvitation extends Invitation {
  guild: number;
  /** `to` has asked for it, and it is `from` who has yet to answer. */
  applied?: true;
}

/** The siege's calendar, and who has what in it. */
export interface SiegeBook {
  state: SiegeState;
  /** Whether it follows the calendar, runs a cycle that the operator started, or waits for the operator. */
  pace: 'calendar' | 'rushed' | 'held';
  /** When this cycle's battle starts, on the realm's clock. */
  battleAt: number;
  /** The tick at which it entered its state. */
  since: number;
  owner: number;
  /** The guild that last captured the crown in this battle, or NO_GUILD. */
  capturer: number;
  captures: number;
  /** The earliest first. */
  registrations: { guild: number; marks: number }[];
  /** By guild. */
  sides: Record<number, Side>;
  /** By character. */
  volunteers: Record<number, Side>;
  taxes: Record<Tax, number>;
  huntOpen: boolean;
  treasury: number;
  /** A copy of the castle's, as last filed. */
  works: WorkRecord[];
  /** Goes up whenever the state, the sides or the guilds change. */
  revision: number;
}

export interface RealmState {
  nextCopy: number;
  copies: Copy[];
  /** The further zones of crowded maps, the oldest first. */
  annexes: string[];
  /** The oldest first. */
  queue: QueueEntry[];
  offers: Offer[];
  nextId: number;
  nextParty: number;
  /** In order of id. */
  parties: Party[];
  /** The oldest first. Nobody has more than one. */
  invitations: Invitation[];
  /** In order of id. */
  members: Member[];
  ledger: Ledger;
  nextGuild: number;
  /** In order of id. */
  guilds: Guild[];
  /** The oldest first. Nobody has more than one, and one application. */
  guildInvitations: GuildInvitation[];
  siege: SiegeBook;
  /** Goods that did not fit into a bag. */
  undelivered: { to: number; goods: Goods }[];
  shelved?: Shelved[];
}

export function newRealmState(): RealmState {
  return {
    nextId: 1,
    nextParty: 1,
    nextCopy: 1,
    nextGuild: 1,
    copies: [],
    annexes: [],
    queue: [],
    offers: [],
    members: [],
    parties: [],
    invitations: [],
    guilds: [],
    guildInvitations: [],
    undelivered: [],
    ledger: emptyLedger(),
    siege: {
      state: 'Idle1',
      pace: 'calendar',
      battleAt: 0,
      since: 0,
      owner: NO_GUILD,
      capturer: NO_GUILD,
      captures: 0,
      registrations: [],
      sides: {},
      volunteers: {},
      taxes: { shop: 0, repairs: 0, hunt: 0 },
      huntOpen: false,
      treasury: 0,
      works: [],
      revision: 0,
    },
  };
}
