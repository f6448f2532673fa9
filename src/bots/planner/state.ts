import type { CatalogEntry, Intent } from '../../content/schema/bots.ts';
import type { Orders } from '../orders.ts';
import type { Personality } from '../personality.ts';
import type { DayPlan } from './day-plan.ts';

export interface ManualIntent {
  intent: Intent;
  place: string;
  until: number;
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
}

export interface PlannerState {
  catalog: CatalogEntry[];
  /** How many of the population have been made. Bots that the operator spawns do not count. */
  drafted: number;
  /** In order of id. */
  bots: BotRecord[];
}
