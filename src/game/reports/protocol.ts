// What the observatory's routes answer, as JSON. Times are on the realm's clock.

import type { Intent, Trait } from '../../content/schema/bots.ts';
import type { Grade } from '../../content/schema/instances.ts';
import type { SiegeState } from '../../content/schema/siege.ts';
import type { MapKind, WorldMap } from '../../content/world-map.ts';
import type { ChroniclePage } from '../../features/chronicle/protocol.ts';
import type { FormingGroup } from '../../features/groups/protocol.ts';
import type { Plan } from '../../features/siege/protocol/army.ts';
import type { BattleReport } from '../../features/siege/protocol/battle-report.ts';
import type { CrownState, WorkRecord } from '../../features/siege/protocol/castle.ts';
import type { Side } from '../../features/siege/protocol/sides.ts';
import type { SiegeView } from '../../features/siege/protocol/views.ts';
import type { TieView } from '../../features/ties/protocol.ts';
import type { Point } from '../../kernel/geometry.ts';
import type { GameEvent } from '../../protocol/events.ts';
import type { PhaseTimes } from '../../protocol/phases.ts';
import type { PlayerReport, ReportHeading } from '../../protocol/player-reports.ts';
import type { Manual } from '../../protocol/typed/words.ts';

export interface Named {
  id: string;
  name: string;
}

/** What does not change while the realm runs. */
export interface Atlas {
  maps: (Named & { kind: MapKind; spots: Named[] })[];
  factions: (Named & { colour: string })[];
  classes: Named[];
  items: string[];
  lines: Manual[];
  /** The players' commands, for `as`. */
  commands: string[];
}

export interface ZoneHeading {
  id: string;
  map: string;
  /** The number of a dungeon's copy, or of an annex. */
  copy: number | null;
  characters: number;
  /** The thread or node that runs it. */
  host: string;
}

export interface Pulse {
  clock: number;
  paused: boolean;
  speed: number;
  bots: number;
  players: number;
  zones: ZoneHeading[];
}

export type Ground = Pick<WorldMap, 'id' | 'width' | 'height' | 'theme' | 'props' | 'spots'> & { ground: number[] };

interface Spotted extends Point {
  id: number;
  name: string;
  /** From 0, which is dead, to 1. */
  health: number;
}

export type Figure =
  | (Spotted & {
      kind: 'character';
      level: number;
      faction: string;
      side: Side | null;
      bot: boolean;
    })
  | (Spotted & { kind: 'monster' | 'pet'; level: number })
  | (Spotted & { kind: 'gate' | 'statue' | 'lifeStone'; open: boolean });

export interface ZoneReport {
  zone: string;
  map: string;
  figures: Figure[];
  /** The tiles that the chosen character has yet to walk. */
  path: Point[];
}

export interface Listing {
  id: number;
  name: string;
  faction: string;
  class: string;
  level: number;
  map: string;
  guild: string | null;
  account: string | null;
  online: boolean;
  bot: boolean;
  intent: Intent | null;
}

export interface Mind {
  intent: Intent;
  place: string;
  source: 'plan' | 'manual' | 'leader';
  doing: string;
  reason: string;
  /** The newest is last. */
  switches: { secondsAgo: number; to: string; reason: string }[];
  day: { hour: number; intent: Intent; place: string }[];
  traits: Record<Trait, number>;
  /** The crossings between it and its place. Null if there is no way. */
  route: { by: string; map: string }[] | null;
}

/** A character's ties, and those among the characters that it knows. */
export interface TieGraph {
  ties: TieView[];
  /** Friendships and grudges only. `strength` is the mean of both sides. */
  links: { from: string; to: string; strength: number }[];
}

export interface Dossier extends Listing, Point {
  zone: string | null;
  health: number;
  maxHealth: number;
  zen: number;
  /** By names. `spec` is null if its class has none. */
  build: { spec: string | null; gearScore: number; talents: string[]; abilities: string[] };
  /** The titles of those that it holds, and how many it has completed. */
  quests: { held: string[]; completed: number };
  party: { leader: string; order: string; members: Listing[] } | null;
  /** Null for a person. */
  mind: Mind | null;
}

/** A group's stay in a copy of a dungeon or raid. */
export interface Visit {
  zone: string;
  map: string;
  grade: Grade;
  members: string[];
  bosses: number;
  slain: number;
  wipes: number;
  cleared: boolean;
}

export interface Run extends Visit {
  began: number;
  ended: number | null;
  /** Who left the party on the way, and why. Only while an observatory was open. */
  partings: { name: string; reason: string }[];
  /** What one of its bots turned to afterwards. */
  sequel: { name: string; intent: Intent; reason: string } | null;
}

export interface GroupsReport {
  forming: FormingGroup[];
  lastRunSecondsAgo: number | null;
  totalMoves: number;
  preview: { bot: string; from: string | null; to: string }[];
  parties: { id: number; leader: string; members: number; map: string; intent: Intent | null; queued: string | null }[];
  /** Those under way, and then those that have ended, the newest first. */
  runs: Run[];
}

export interface SiegeReport extends Pick<SiegeView, 'owner' | 'registrations' | 'sides' | 'taxes' | 'treasury'> {
  map: string;
  state: SiegeState;
  secondsLeft: number | null;
  battleAt: string | null;
  structures: WorkRecord[];
  machines: { kind: string; number: number; operator: string | null }[];
  crown: { state: CrownState; holder: string | null; progress: Partial<Record<Side, number>> };
  switches: (string | null)[];
  plans: Partial<Record<Side, Plan>>;
}

export interface Money {
  purses: number;
  /** In buy orders, mail and vaults. */
  stored: number;
  guildBanks: number;
  treasury: number;
}

export interface IndexPoint {
  hour: number;
  /** The geometric mean of the traded items' latest prices, each as a percentage of its price in the pack. */
  index: number;
  pieces: number;
  zen: number;
}

export interface EconomyReport {
  hours: IndexPoint[];
  /** By cause: the Zen that has entered the world, or with a minus left it. */
  flows: Record<string, number>;
  /** Those with the greatest turnover first. `pieces` and `zen` are of the last day. */
  goods: {
    name: string;
    going: number | null;
    ask: number | null;
    bid: number | null;
    offered: number;
    wanted: number;
    pieces: number;
    zen: number;
  }[];
}

export interface Sample {
  clock: number;
  intents: Record<Intent, number>;
  /** In milliseconds, since the sample before. */
  meanTick: number;
  longestTick: number;
  /** The mean of each. */
  phases: PhaseTimes;
  money: Money;
}

export const SPANS = ['hour', 'day'] as const;
export type Span = (typeof SPANS)[number];

export const TOPICS = [
  'chat',
  'groups',
  'dungeons',
  'siege',
  'guilds',
  'society',
  'fights',
  'goods',
  'progress',
  'travel',
  'plans',
  'trouble',
] as const;
export type Topic = (typeof TOPICS)[number];

export interface FeedEntry {
  number: number;
  clock: number;
  topic: Topic;
  event: GameEvent;
}

export interface TalkReport {
  /** The newest first. */
  answers: { clock: number; event: Extract<GameEvent, { type: 'UNDERSTOOD' }> }[];
  /** The commonest first. */
  missed: { text: string; count: number }[];
}

const SANCTION_KINDS = ['mute', 'ban'] as const;
export type SanctionKind = (typeof SANCTION_KINDS)[number];

export interface Sanction {
  account: string;
  kind: SanctionKind;
  /** In real time, as ISO 8601. Null until it is lifted. */
  until: string | null;
}

/** What `GET /observatory/api/NAME` gives. Null is for what does not exist. */
export interface Reports {
  atlas: Atlas;
  pulse: Pulse;
  ground: Ground | null;
  zone: ZoneReport | null;
  characters: { total: number; characters: Listing[] };
  character: Dossier | null;
  ties: TieGraph | null;
  chronicle: ChroniclePage;
  battle: BattleReport | null;
  groups: GroupsReport;
  siege: SiegeReport | null;
  history: Sample[];
  economy: EconomyReport;
  events: FeedEntry[];
  talk: TalkReport;
  sanctions: Sanction[];
  reports: ReportHeading[];
  report: PlayerReport | null;
}

/** The answer to `login` and `setup`. */
export interface Pass {
  account: string;
  token: string;
}

/** The answer to `console`. */
export interface Answer {
  ok: boolean;
  text: string;
}
