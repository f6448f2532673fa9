import type { CatalogEntry, Intent } from '../../content/schema/bots.ts';
import type { Acquaintance } from '../acquaintances.ts';
import type { Orders } from '../orders.ts';
import type { Personality } from '../personality.ts';
import type { DayPlan } from './day-plan.ts';

export interface ManualIntent {
  intent: Intent;
  place: string;
  until: number;
}

export interface Membership {
  party: number;
  joinedAt: number;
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
  /** What its pilot was last told. */
  orders: Orders | null;
  reviewAt: number;
  membership: Membership | null;
  /** Kept here while it is offline. Online, its pilot has it. */
  memory: Acquaintance[];
}

export interface PlannerState {
  catalog: CatalogEntry[];
  /** How many of the population have been made. Bots that the operator spawns do not count. */
  drafted: number;
  /** In order of id. */
  bots: BotRecord[];
}
