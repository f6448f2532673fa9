import type { Visual } from '../content/looks.ts';
import type { BarterEvent } from '../features/trade/protocol.ts';
import type { BountyEvent } from '../features/bounties/protocol.ts';
import type { Channel, Emote, StockLine } from './commands.ts';
import type { GuildEvent } from '../features/guilds/protocol.ts';
import type { DeclineReason, LeaveReason, Order, Roles } from '../features/parties/protocol.ts';
import type { SiegeEvent } from '../features/siege/protocol.ts';

export const CONVEYANCES = ['portal', 'ferry', 'taxi', 'operator', 'browser', 'home'] as const;
export type Conveyance = (typeof CONVEYANCES)[number];

/** What happened, for logs and players. `actor` and `target` are names. */
export type GameEvent =
  | GuildEvent
  | BountyEvent
  | BarterEvent
  | SiegeEvent
  | { type: 'CHAT'; actor: string; channel: Channel; text: string; target?: string; line?: StockLine }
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
  | { type: 'DISCARDED'; actor: string; item: string; count: number }
  /** Loot that `actor` left on `map` is being delivered. */
  | { type: 'LOOT_SENT'; actor: string; map: string }
  | { type: 'NOTHING_CAUGHT'; actor: string }
  | { type: 'GATHERED' | 'CRAFTED' | 'FISHED'; actor: string; item: string; count: number }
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
  | { type: 'QUEUE_JOINED' | 'QUEUE_OFFER'; actor: string; map: string }
  /** If the group is `full`, someone must make room before it can be matched. */
  | { type: 'QUEUE_WAITING'; actor: string; missing: Roles; full: boolean }
  /** Seats are still empty, and only those within `levels` levels of the group may fill them. */
  | { type: 'QUEUE_STALLED'; actor: string; levels: number }
  | { type: 'QUEUE_LEFT'; actor: string; reason: 'left' | 'matched' | 'dropped' }
  | {
      type: 'INSTANCE_ENTERED' | 'INSTANCE_LEFT' | 'INSTANCE_CLEARED' | 'GROUP_WIPED';
      actor: string;
      map: string;
      copy: number;
    }
  | { type: 'INSTANCE_RELEASED'; actor: ''; map: string; copy: number }
  | { type: 'BOSS_KILLED'; actor: string; target: string; map: string; copy: number }
  | { type: 'TRAVEL_SHARED_ROUTE' | 'FLIGHT_SHARED_TRAIL'; actor: string; leader: string }
  /** A bot's block of `instance` or `raid` is over. `carried` means that the browser took it in. */
  | {
      type: 'OUTING_ENDED';
      actor: string;
      intent: 'instance' | 'raid';
      place: string;
      entered: boolean;
      cleared: boolean;
      carried: boolean;
    }
  | { type: 'AFK'; actor: string; afk: boolean }
  | { type: 'DUEL_OFFERED' | 'DUEL_STARTED' | 'DUEL_DECLINED'; actor: string; target: string }
  | { type: 'DUEL_ENDED'; actor: string; target: string; winner: string | null }
  | { type: 'INTENT'; actor: string; intent: string; place: string; reason: string }
  | { type: 'TRIP_FAILED'; actor: string; map: string; reason: string; retrySeconds: number }
  | { type: 'BOT_STUCK'; actor: string; map: string; x: number; y: number; doing: string }
  | { type: 'BOT_FAULT'; actor: string; error: string }
  /** A plug-in's command, behaviour or mechanic has thrown. */
  | { type: 'PLUGIN_FAULT'; actor: ''; entry: string; error: string };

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
