// What features give the bots' planner, merged at start-up.

import type { Content } from '../../../content/content.ts';
import type { Intent } from '../../../content/schema/bots.ts';
import type { WorldMap } from '../../../content/world-map.ts';
import type { Area } from '../../../kernel/geometry.ts';
import type { HookLists, Job } from '../../../kernel/hooks.ts';
import type { Random } from '../../../kernel/random.ts';
import type { CharacterSummary } from '../../../protocol/bodies.ts';
import type { BotRecordFields, FeaturePlannerHooks, OrdersFields, PlannerFields } from '../../extensions.ts';
import type { Member } from '../../realm/state.ts';
import type { StateSlice } from '../../state-slice.ts';
import type { Goal, Orders, PilotReport } from '../orders.ts';
import type { ArrangedBlock, Block } from './day-plan.ts';
import type { BotProfile } from './destinations.ts';
import type { Planner } from './planner.ts';
import type { BotRecord } from './state.ts';

export interface Decision {
  orders: Orders;
  /** The tick at which they could next change by themselves. */
  reviewAt: number;
}

export const NOT_SOON = Number.POSITIVE_INFINITY;

/** A hook that asks something gives undefined to leave it to the next feature, or to the core. */
export interface PlannerHooks extends FeaturePlannerHooks {
  /** How much a bot would like to go to the map for this intent; 0 if not at all. */
  appealOf(map: WorldMap, intent: Intent, profile: BotProfile): number | undefined;
  /** Whether no day plan may lead there. */
  isOffLimits(content: Content, map: WorldMap): boolean;
  /** These bots are new, and are yet to log in. */
  recruited(planner: Planner, bots: readonly BotRecord[]): void;
  /** The hours of the bot's new day that are settled before the others are drawn. */
  bookedHours(planner: Planner, bot: BotRecord): Block[];
  /** It may still change the blocks. */
  dayDrawn(planner: Planner, blocks: Block[], summary: CharacterSummary, random: Random): void;
  /** What it has since arranged for this hour. Hours count on past 23, into tomorrow. */
  replaceBlock(planner: Planner, bot: BotRecord, hour: number): ArrangedBlock | undefined;
  /** Orders that take the place of this block of its day. Nothing takes the place of an outing. */
  overrideBlock(planner: Planner, bot: BotRecord, summary: CharacterSummary, block: Goal): Orders | undefined;
  /** It may still change `own`, which is what the bot would be doing on its own. */
  deciding(planner: Planner, bot: BotRecord, member: Member, own: Orders): void;
  /** The orders in force, if they are not its own. */
  decide(planner: Planner, bot: BotRecord, member: Member, own: Orders): Decision | undefined;
  /** Those whose orders follow from this bot's. */
  followersOf(planner: Planner, bot: BotRecord): number[];
  /** Characters whose circumstances have changed in this tick. */
  concerned(planner: Planner): number[];
  /** Where a new bot with these orders is found. */
  startingArea(planner: Planner, member: Member, orders: Orders): Area | undefined;
  /** Its character is gone for good. */
  forgotten(planner: Planner, bot: BotRecord): void;
}

export type ReportHandlers = {
  [T in PilotReport['type']]?: (planner: Planner, bot: BotRecord, report: PilotReport & { type: T }) => void;
};

export interface PlannerRules {
  readonly hooks: HookLists<PlannerHooks>;
  readonly state: {
    readonly planner: readonly StateSlice<PlannerFields>[];
    readonly botRecord: readonly StateSlice<BotRecordFields>[];
    readonly orders: readonly StateSlice<OrdersFields>[];
  };
  readonly reports: ReportHandlers;
  readonly jobs: readonly Job<Planner>[];
}
