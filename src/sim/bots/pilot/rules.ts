// What features give the bots' pilots, merged at start-up.

import type { Intent } from '../../../content/schema/bots.ts';
import type { Item } from '../../../content/schema/items.ts';
import type { Point } from '../../../kernel/geometry.ts';
import type { HookLists } from '../../../kernel/hooks.ts';
import type { Command } from '../../../protocol/commands.ts';
import type { Stack } from '../../../protocol/goods.ts';
import type { Deed } from '../../../protocol/people.ts';
import type { FeaturePilotHooks, PilotFields, SharedFields } from '../../extensions.ts';
import type { StateSlice } from '../../state-slice.ts';
import type { Notice } from '../../zone/views/notices.ts';
import type { Bot, Concern } from './bot.ts';
import type { StepKind } from './errands/run.ts';
import type { Errand, Line, Pilot, Step } from './state.ts';

/** A hook that asks something gives undefined to leave it to the next feature, or to the core. */
export interface PilotHooks extends FeaturePilotHooks {
  /** It has come into a zone. */
  entered(bot: Bot): void;
  /** It drops all that it was in the middle of on this map. */
  mindCleared(pilot: Pilot): void;
  /** Its planner has sent it orders. `isNewGoal` means that they send it elsewhere, or to another intent. */
  briefed(bot: Bot, isNewGoal: boolean): void;
  /** Whenever it thinks, first: for what it does in passing. Gives the tick at which to think again, or NEVER. */
  glancing(bot: Bot): number;
  /** Whenever it thinks, next: for what others wait on it for. Gives the tick at which to think again, or NEVER. */
  thinking(bot: Bot): number;
  speak(bot: Bot, line: Line): void;
  /** Someone has done something that it will remember. */
  impressed(bot: Bot, by: number, deed: Deed): void;

  /** Whom it has challenged, been challenged by, or is sparring with. */
  opponentOf(bot: Bot): number | undefined;
  /** One that fights for a side has no time for loot. */
  fightsForSide(bot: Bot): boolean;
  /** Instead of waiting for a healer, or releasing. Gives the ticks until it thinks again. */
  lyingDead(bot: Bot): number | undefined;
  avoidsCorpse(bot: Bot): boolean;
  /** Whether its purse holds Zen that is not its own to spend. */
  holdsFunds(bot: Bot): boolean;
  /** How many of an item it keeps for itself. */
  countToKeep(bot: Bot, item: Item): number | undefined;
  /** Those items of its surplus for which it expects a better buyer than a vendor. */
  withheld(bot: Bot, surplus: readonly Stack[]): string[];
  skipsRest(bot: Bot): boolean;
  resting(bot: Bot): void;

  /** For a goal that it cannot walk to: where to go first, and what to do there. */
  detour(bot: Bot, goal: Point): { via: Point; command: Command } | undefined;
  /** An errand on the side, for a bot that is about to hunt, gather or prepare. */
  diversion(bot: Bot): Errand | undefined;
  /** For a bot that is held where it is, or for which no activity has anything. */
  waiting(bot: Bot): Errand | undefined;
  /** Whether it has business at a spot of its map. */
  favours(bot: Bot, spot: string): boolean;
}

export type NoticeHandlers = { [T in Notice['type']]?: (bot: Bot, notice: Notice & { type: T }) => void };
export type StepKinds = { [T in Step['type']]?: StepKind<T> };

/** Thinks of the next errand of a bot that has this intent, or gives null to leave that to the next. */
export interface IntentActivity {
  intent: Intent;
  plan(bot: Bot): Errand | null;
}

export interface PilotRules {
  readonly hooks: HookLists<PilotHooks>;
  readonly state: {
    readonly pilot: readonly StateSlice<PilotFields, number>[];
    readonly shared: readonly StateSlice<SharedFields>[];
  };
  /** The first that applies has the bot's attention. */
  readonly concerns: readonly Concern[];
  /** In the order in which they are asked. */
  readonly activities: readonly IntentActivity[];
  readonly steps: StepKinds;
  readonly notices: NoticeHandlers;
}
