import type { CatalogEntry, Intent, Trait } from '../content/schema/bots.ts';
import type { Language } from '../content/schema/common.ts';
import type { SiegeState, WorkKind } from '../content/schema/siege.ts';
import type { Command } from './commands.ts';
import type { Outcome } from './refusals.ts';
import type { Side } from './siege.ts';

export interface CharacterSheet {
  name: string;
  faction: string;
  class: string;
  /** Null for the pack's first. */
  profession: string | null;
  level: number;
  zen: number;
  /** Null for its faction's capital. */
  place: string | null;
  /** Whether it carries the pack's starter kit. */
  starterKit: boolean;
  /** A character with an account waits offline for that account's client. */
  account: string | null;
}

/** What is left out is drawn as for any other bot. */
export interface BotSheet {
  traits: Partial<Record<Trait, number>>;
  language: Language | null;
  /** A manual intent where it stands. */
  intent: { intent: Intent; seconds: number } | null;
}

/** An operator's change to one character, online or not. */
export type Staging =
  /** On the nearest tile where one can stand. */
  | { type: 'place'; map: string; x: number; y: number }
  | { type: 'give'; item: string; count: number }
  | { type: 'kill' }
  | { type: 'revive' }
  | { type: 'phase'; phase: number };

/** An operator's change to guilds, which are given by name. */
export type GuildStaging =
  | { type: 'create'; guild: string; master: number }
  | { type: 'add'; guild: string; who: number; rank: 'assistant' | 'member' }
  /** `ally` joins the alliance of `guild`. */
  | { type: 'ally'; guild: string; ally: string };

export type SiegeStaging =
  /** A whole cycle now, or back to the calendar. */
  | { type: 'start' | 'resume' }
  /** Steps forward to the state, and stays there. */
  | { type: 'state'; state: SiegeState }
  | { type: 'owner'; guild: string }
  /** With null, the guild is on no side. */
  | { type: 'side'; guild: string; side: Side | null }
  | { type: 'damage'; kind: WorkKind; number: number; amount: number };

/** Everything that reaches a realm from outside. Each gets one reply. */
export type Input =
  | { type: 'command'; who: number; command: Command }
  | { type: 'stage'; who: number; staging: Staging }
  /** The reply's result is `{ id, name }`. */
  | { type: 'create'; sheet: CharacterSheet; bot: BotSheet | null }
  | { type: 'login'; who: number }
  | { type: 'logout'; who: number }
  /** For good, with all that it owns. It must be a person's, offline and in no guild. */
  | { type: 'delete'; who: number }
  | { type: 'intent'; who: number; intent: Intent; place: string; seconds: number }
  /** A manual preparation in the capital `place`, and then an hour of the intent. */
  | { type: 'prepare'; who: number; intent: Intent; place: string; seconds: number }
  /** Runs the group manager now, however long the preparations still have. */
  | { type: 'manage' }
  /** Has a bot leave its party when it is free to, or drop a pending invitation. */
  | { type: 'dismiss'; who: number }
  /** Days that are already planned stay as they are. */
  | { type: 'catalog'; entries: CatalogEntry[] }
  | { type: 'guild'; staging: GuildStaging }
  | { type: 'siege'; staging: SiegeStaging }
  /** Adds bots or logs the surplus out; deletes none. */
  | { type: 'population'; bots: number }
  /** Sets the realm's clock. */
  | { type: 'clock'; clock: number }
  /** Logs out every character that has an account, as its connection is gone, starts leaders' idle counts afresh, and drops manual preparations. */
  | { type: 'restarted' };

export interface Reply {
  /** What `submit` returned for the input. */
  ticket: number;
  outcome: Outcome;
}
