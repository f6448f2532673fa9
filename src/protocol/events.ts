import type { Visual } from '../content/looks.ts';
import type { Channel, Emote, StockLine } from './commands.ts';
import type { AnyOf, Events } from './extensions.ts';
import type { Goods } from './goods.ts';

export const CONVEYANCES = ['portal', 'ferry', 'taxi', 'operator', 'browser', 'home'] as const;
export type Conveyance = (typeof CONVEYANCES)[number];

/** What happened, for logs and players. `actor` and `target` are names. */
export type GameEvent =
  | AnyOf<Events>
  /** A bot's has a `meaning`, and the `line` from which each reader gets `text` in their own language. */
  | { type: 'CHAT'; actor: string; channel: Channel; text: string; target?: string; meaning?: string; line?: StockLine }
  | { type: 'EMOTE'; actor: string; target: string | null; emote: Emote }
  | { type: 'LOGIN'; actor: string; map: string }
  | { type: 'LOGOUT'; actor: string; map: string }
  /** A bot has left the realm for good. */
  | { type: 'RETIRED'; actor: string }
  | { type: 'MAP_CHANGED'; actor: string; from: string; map: string; by: Conveyance }
  | { type: 'KILL'; actor: string; target: string; level: number; experience: number; map: string }
  /** Its share of a kill that is counted as another member's. */
  | { type: 'SHARED_KILL'; actor: string; target: string; experience: number }
  | { type: 'DEATH'; actor: string; killer: string | null; map: string }
  | { type: 'REVIVED'; actor: string; map: string }
  | { type: 'LEVEL_UP'; actor: string; level: number }
  | { type: 'WORLD_BOSS_KILLED'; actor: string; target: string; map: string }
  | { type: 'LOOT'; actor: string; zen: number; items: string[] }
  | { type: 'EQUIPPED'; actor: string; item: string }
  | { type: 'USED'; actor: string; item: string }
  /** `tax` was paid on top of `zen`. */
  | { type: 'BOUGHT'; actor: string; item: string; count: number; zen: number; tax: number }
  | { type: 'SOLD'; actor: string; item: string; count: number; zen: number }
  /** `tax` was paid on top of `zen`. */
  | { type: 'REPAIRED'; actor: string; zen: number; tax: number }
  /** Goods have come into a character's purse and bag. */
  | ({ type: 'DELIVERED'; actor: string } & Goods)
  | { type: 'DISCARDED'; actor: string; item: string; count: number }
  /** Loot that `actor` left on `map` is being delivered. */
  | { type: 'LOOT_SENT'; actor: string; map: string }
  | { type: 'INTENT'; actor: string; intent: string; place: string; reason: string }
  | { type: 'BOT_STUCK'; actor: string; map: string; x: number; y: number; doing: string }
  | { type: 'BOT_FAULT'; actor: string; error: string }
  /** A plug-in's words for `actor`, or for many if that is empty. `de` is their German. */
  | { type: 'PLUGIN_NOTICE'; actor: string; plugin: string; text: string; de?: string }
  /** A plug-in has opened one of its windows for `actor`. */
  | { type: 'WINDOW_OPENED'; actor: string; window: string }
  /** One of a plug-in's functions has thrown, or has left state that cannot be saved. `at` is its file and line. */
  | { type: 'PLUGIN_FAULT'; actor: ''; plugin: string; entry: string; error: string; at?: string };

/** Which players are told of an event. */
export type Audience =
  | { kind: 'nobody' }
  | { kind: 'characters'; ids: number[] }
  | { kind: 'near'; zone: string; phase: number; x: number; y: number; tiles: number }
  | { kind: 'zone'; zone: string }
  | { kind: 'faction'; faction: string }
  | { kind: 'maps'; faction: string; maps: string[] }
  | { kind: 'everyone' };

export interface Announcement {
  event: GameEvent;
  audience: Audience;
}

/** Something to be seen or felt in a zone during one tick. It holds ids only. Clients draw it and pilots notice it. */
export type Cue =
  | { type: 'strike'; source: number; target: number; visual: Visual }
  | { type: 'damage'; source: number; target: number; amount: number; critical: boolean }
  | { type: 'heal'; source: number; target: number; amount: number }
  | { type: 'emote'; source: number; target: number | null; emote: Emote }
  | { type: 'level-up'; source: number; target: null };

export const CORE_EVENTS: readonly GameEvent['type'][] = [
  'CHAT',
  'EMOTE',
  'LOGIN',
  'LOGOUT',
  'RETIRED',
  'MAP_CHANGED',
  'KILL',
  'SHARED_KILL',
  'DEATH',
  'REVIVED',
  'LEVEL_UP',
  'WORLD_BOSS_KILLED',
  'LOOT',
  'EQUIPPED',
  'USED',
  'BOUGHT',
  'SOLD',
  'REPAIRED',
  'DELIVERED',
  'DISCARDED',
  'LOOT_SENT',
  'INTENT',
  'BOT_STUCK',
  'BOT_FAULT',
  'PLUGIN_NOTICE',
  'WINDOW_OPENED',
  'PLUGIN_FAULT',
];
