import type { CatalogEntry, Intent } from '../../content/schema/bots.ts';
import type { CharacterSummary } from '../../protocol/bodies.ts';
import type { Announcement, Cue } from '../../protocol/events.ts';
import type { Reply } from '../../protocol/inputs.ts';
import type { View } from '../../protocol/views.ts';
import type { InspectionFields, ResidentFields } from '../extensions.ts';
import type { HostConfig } from './rules.ts';

/** A new realm's clock, unless another is given: the evening of 2027-01-04. */
export const DEFAULT_CLOCK = Date.UTC(2027, 0, 4, 19, 45);

/** The engine replies to every input within this many ticks. */
export const REPLY_TICKS = 10;

export interface WorldOptions extends HostConfig {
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

export interface Resident extends CharacterSummary, ResidentFields {
  account: string | null;
  online: boolean;
  bot: boolean;
}

export interface Inspection extends InspectionFields {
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
  faction: string;
  class: string;
  profession: string;
  experience: number;
  phase: number;
  gear: Record<string, string>;
  /** What plug-ins have stored in it, by their names. */
  plugins?: Record<string, unknown>;
  online: boolean;
}

/** What a bot is doing, and why. */
export interface Explanation {
  intent: Intent;
  place: string;
  source: 'plan' | 'manual' | 'leader';
  /** What has its attention, such as `defend` or `activity`. */
  concern: string;
  doing: string;
  reason: string;
  /** The newest is last. */
  switches: { secondsAgo: number; to: string; reason: string }[];
}
