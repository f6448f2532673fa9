import type { Difficulty } from '../content/schema/instances.ts';
import type { WorkKind } from '../content/schema/siege.ts';
import type { Character, CharacterSummary } from './bodies.ts';
import type { Command, GuildCommand, PartyCommand, SiegeCommand } from './commands.ts';
import type { Announcement, Conveyance } from './events.ts';
import type { Badge, Goods } from './guilds.ts';
import type { Reply, Staging } from './inputs.ts';
import type { PartyCard } from './parties.ts';
import type { Outcome, Refusal } from './refusals.ts';
import type { Decree, Side, WorkRecord } from './siege.ts';

/** The number of the input that waits for a reply, or null. */
export type Ticket = number | null;

/** The realm has found the character a place in the zone `to`. */
export interface Transfer {
  type: 'transfer';
  who: number;
  to: string;
  map: string;
  x: number;
  y: number;
  by: Conveyance;
  ticket: Ticket;
}

/** If it does not fit into the bag, it goes back to the realm, which tries again later. */
export interface Parcel {
  type: 'parcel';
  who: number;
  goods: Goods;
  /** Why the goods are being sent back, if they are. */
  refusal: Refusal | null;
  ticket: Ticket;
}

/** How a copy of a dungeon or raid is to be. `slain` lists the packs of its dead bosses. */
export interface CopyTerms {
  id: number;
  level: number;
  difficulty: Difficulty;
  slain: number[];
}

/** For whoever runs the zones. */
export type ZoneOrder =
  { type: 'open-zone'; zone: string; map: string; copy: CopyTerms } | { type: 'close-zone'; zone: string };

/** Goes to whichever zone holds the character, or to the realm while it is offline. */
export type CharacterMessage =
  | { type: 'command'; who: number; command: Command; ticket: Ticket }
  | { type: 'stage'; who: number; staging: Staging; ticket: Ticket }
  | Transfer
  | { type: 'barred'; who: number; refusal: Refusal; ticket: null }
  | { type: 'badge'; who: number; badge: Badge | null; ticket: null }
  | Parcel
  /** To where the dungeon browser took it from. */
  | { type: 'return'; who: number; ticket: null }
  /** Its party's leader is in another zone of this map. */
  | { type: 'rejoin'; who: number; map: string; ticket: null }
  | { type: 'roll-call'; who: number; ticket: null }
  | { type: 'logout'; who: number; ticket: Ticket }
  | { type: 'whispered'; who: number; by: number; name: string; stock: boolean; ticket: null }
  | { type: 'invited'; who: number; by: number; name: string; alive: boolean; ticket: null };

/** A character that changes map, or logs in, is this one message. The realm may pass it to an annex instead. */
export interface Arrival {
  type: 'arrive';
  zone: string;
  character: Character;
  ticket: Ticket;
}

/** With no card, the zone forgets the party. */
export interface PartyNews {
  type: 'party-card';
  zone: string;
  party: number;
  card: PartyCard | null;
}

/** For a zone itself. The last two are for the castle's. */
export type SiegeNews =
  | { type: 'decree'; zone: string; decree: Decree; ticket: Ticket }
  | { type: 'castle-damage'; zone: string; kind: WorkKind; number: number; amount: number; ticket: Ticket }
  | { type: 'castle-list'; zone: string; kind: WorkKind; ticket: Ticket };

export type RealmMessage =
  /** `goods` have been taken from the character, and go back if the command is refused. */
  | { type: 'guild'; from: number; command: GuildCommand; goods: Goods | null; ticket: Ticket }
  | { type: 'siege'; from: number; command: SiegeCommand; goods: Goods | null; ticket: Ticket }
  | { type: 'undelivered'; to: number; goods: Goods }
  | { type: 'tax'; goods: Goods }
  | { type: 'captured'; by: number; side: Side }
  | { type: 'castle-records'; works: WorkRecord[] }
  /** Those who were in the battle long enough for its reward. */
  | { type: 'veterans'; ids: number[] }
  | { type: 'party'; from: number; alive: boolean; command: PartyCommand; ticket: Ticket }
  /** A party's leader has done something, or someone's AFK flag has changed. */
  | { type: 'activity'; from: number; activeAt: number; afkSince: number }
  | { type: 'enter'; from: number; map: string; x: number; y: number; by: Conveyance; ticket: Ticket }
  | { type: 'boss-slain'; copy: number; pack: number; cleared: boolean; present: number[] }
  | { type: 'readiness'; from: number; ready: boolean }
  | { type: 'summary'; summary: CharacterSummary }
  | { type: 'departed'; character: Character; ticket: Ticket }
  | { type: 'whisper'; from: number; to: string; say: Extract<Command, { type: 'chat' }>['say']; ticket: Ticket };

/** Plain data from one owner to another. It arrives on the next tick. */
export type Message = CharacterMessage | Arrival | PartyNews | SiegeNews | ZoneOrder | RealmMessage;

/** What one owner puts out in one tick. */
export interface Outbox {
  messages: Message[];
  announcements: Announcement[];
  replies: Reply[];
}

export function emptyOutbox(): Outbox {
  return { messages: [], announcements: [], replies: [] };
}

export function reply(outbox: Outbox, ticket: Ticket, outcome: Outcome): void {
  if (ticket !== null) outbox.replies.push({ ticket, outcome });
}
