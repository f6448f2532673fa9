import type { CatalogEntry } from '../../content/schema/bots.ts';
import { NEVER } from '../../kernel/time.ts';
import type { Acquaintance } from '../acquaintances.ts';
import type { Goal, Orders, Route } from '../orders.ts';
import type { Personality } from '../personality.ts';
import type { Block, DayPlan } from './day-plan.ts';

export interface ManualIntent extends Goal {
  until: number;
  /** What it prepares, for the hour after. */
  next: Goal | null;
}

/** Its own block of `instance` or `raid`. */
export interface Outing {
  intent: 'instance' | 'raid';
  place: string;
  since: number;
  until: number;
  /** False for one that the operator ordered with no preparation. */
  prepared: boolean;
  /** Null until it has had to decide, as a leader or alone. */
  course: 'march' | 'queue' | 'adventure' | 'disband' | null;
}

/** One of the group manager's, under way. */
export interface Move {
  bot: number;
  /** The leader that it is to join. */
  to: number;
  until: number;
  invitesAt: number;
}

/** A bot that has been asked to fill the group of `anchor`, who is in the dungeon browser. */
export interface FillIn {
  bot: number;
  anchor: number;
  since: number;
  queued: boolean;
}

export interface Membership {
  party: number;
  joinedAt: number;
  /** Nothing before this counts against its leader. */
  watchedFrom: number;
  /** The block of its own plan that it last decided about. */
  seen: string;
  /** A decision to leave that stands. */
  resolved: 'plan' | 'operator' | null;
  /** Whether a person has led the party in its time. Such a party ends when the people are gone. */
  servedPerson: boolean;
}

export interface BotRecord {
  id: number;
  personality: Personality;
  /** Yesterday's and later ones, so that a clock set back finds the day that it left. */
  days: DayPlan[];
  manual: ManualIntent | null;
  /** What it would be doing on its own. */
  own: Orders | null;
  outing: Outing | null;
  /** The route that it last took as a leader. */
  route: Route | null;
  /** When it last called for a group. */
  calledAt: number;
  /** Until when the dungeon browser does not ask it again. */
  excusedUntil: number;
  /** Until when it sees to the castle's gates and statues. */
  keepsCastleUntil: number;
  /** What its pilot was last told. */
  orders: Orders | null;
  reviewAt: number;
  membership: Membership | null;
  /** Kept here while it is offline. Online, its pilot has it. */
  memory: Acquaintance[];
  /** Only the population's nameless may: not the pack's named bots, nor those that the operator has made. */
  mayRetire?: true;
}

export interface PlannerState {
  catalog: CatalogEntry[];
  /** How many of the population have been made. Bots that the operator spawns do not count. */
  drafted: number;
  /** In order of id. */
  bots: BotRecord[];
  /** The outings of bots whose day is about to be drawn. */
  bookings: { date: string; byBot: Record<number, Block[]> };
  /** Until when each pair that has tried to team up leaves it be. */
  pairs: Record<string, number>;
  /** Invitations that have been ordered, and have not yet reached the realm. */
  inviting: { from: number; to: number; until: number }[];
  /** Answers to calls that are about to be given. */
  replies: { bot: number; to: number; at: number }[];
  moves: Move[];
  manager: { ranAt: number; lastMoves: number; moves: number };
  fillIns: FillIn[];
  /** What the guilds' members were last summoned by. */
  summons: string;
  /** When each person was last invited to a guild. */
  courted: Record<number, number>;
  /** How many bots are to be online, while they are still coming in. */
  awaited: number | null;
  /** The veteran that has been logged out to retire, and when that is settled. */
  retiring?: { bot: number; at: number };
}

export function newPlannerState(catalog: CatalogEntry[]): PlannerState {
  const manager = { ranAt: NEVER, lastMoves: 0, moves: 0 };
  return {
    catalog,
    drafted: 0,
    bots: [],
    bookings: { date: '', byBot: {} },
    pairs: {},
    inviting: [],
    replies: [],
    moves: [],
    manager,
    fillIns: [],
    summons: '',
    courted: {},
    awaited: null,
  };
}

export function newBotRecord(id: number, personality: Personality): BotRecord {
  return {
    id,
    personality,
    days: [],
    manual: null,
    own: null,
    outing: null,
    route: null,
    calledAt: 0,
    excusedUntil: 0,
    keepsCastleUntil: 0,
    orders: null,
    reviewAt: NEVER,
    membership: null,
    memory: [],
  };
}
