import type { Content } from '../../content/content.ts';
import type { CatalogEntry, Intent } from '../../content/schema/bots.ts';
import type { Settings } from '../../content/settings.ts';
import type { CharacterSummary } from '../../protocol/bodies.ts';
import type { Announcement, Cue } from '../../protocol/events.ts';
import type { Badge, Rank } from '../../features/guilds/protocol.ts';
import type { Reply } from '../../protocol/inputs.ts';
import type { FormingGroup } from '../../protocol/observatory.ts';
import type { Plugin } from '../../plugins/api.ts';
import type { Side } from '../../features/siege/protocol.ts';
import type { View } from '../../protocol/views.ts';

/** A new realm's clock, unless another is given: the evening of 2027-01-04. */
export const DEFAULT_CLOCK = Date.UTC(2027, 0, 4, 19, 45);

export interface EngineOptions {
  content: Content;
  settings: Settings;
  /** Those that the content was checked with. */
  plugins?: readonly Plugin[];
  /** Clones every message and steps the zones in a new order each tick. The result must not change. */
  scramble?: boolean;
  /** What to call this thread among the hosts of zones. */
  hostName?: string;
}

export interface NewRealm {
  seed: number;
  clock: number;
  bots: number;
  catalog: CatalogEntry[];
}

export interface TickOutput {
  announcements: Announcement[];
  replies: Reply[];
  /** The characters for whom a command came from outside. */
  actors: number[];
}

/** What one character is shown of the latest tick. Entities may be shared with other characters' views. */
export interface PlayerFrame {
  view: View;
  cues: Cue[];
}

export interface Resident extends CharacterSummary {
  account: string | null;
  online: boolean;
  bot: boolean;
  badge: Badge | null;
}

export interface Inspection {
  id: number;
  name: string;
  map: string;
  x: number;
  y: number;
  alive: boolean;
  health: number;
  maxHealth: number;
  level: number;
  zen: number;
  items: Record<string, number>;
  intent: Intent | null;
  /** By names. The members include the leader. */
  party: { id: number; leader: string; members: string[] } | null;
  guild: { name: string; rank: Rank } | null;
  /** In the coming or present battle. */
  side: Side | null;
  faction: string;
  class: string;
  profession: string;
  experience: number;
  phase: number;
  gear: Record<string, string>;
  online: boolean;
}

/** What a bot is doing, and why. */
export interface Explanation {
  intent: Intent;
  place: string;
  source: 'plan' | 'manual' | 'leader';
  /** What has its attention, such as `defend`, `travel` or `activity`. */
  concern: string;
  doing: string;
  reason: string;
  /** The newest is last. */
  switches: { secondsAgo: number; to: string; reason: string }[];
}

/** A bot's dealings with others. Characters are given by name. */
export interface Interaction {
  party: Inspection['party'];
  leader: string | null;
  botLeads: boolean;
  /** Whom it is answering or greeting. */
  partner: string | null;
  /** Whose invitation it has yet to answer. */
  invitedBy: string | null;
  intent: Intent;
  /** Whether its party keeps it from its own intent. */
  suspended: boolean;
  nextIntent: Intent | null;
  place: string;
  ownIntent: Intent;
  ownPlace: string;
  /** The block of its own plan that it last decided about, while in a party. */
  planChangeSeen: string | null;
  leaving: string | null;
  leaderIdleSeconds: number | null;
  leaderAfkSeconds: number | null;
  order: string | null;
  sociability: number;
  loyalty: number;
  formation: boolean;
  capacity: number;
  /** From −1 to 1. */
  opinions: Record<string, number>;
}

/** Characters are given by name. */
export interface ManagerPreview {
  moves: { bot: string; from: string | null; to: string }[];
}

export interface ManagerStatus {
  lastRunSecondsAgo: number | null;
  lastMoves: number;
  totalMoves: number;
  movesUnderWay: number;
  /** The bot-led groups and lone bots that are preparing. */
  groups: FormingGroup[];
}
