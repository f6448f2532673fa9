import type { LineKey } from '../../../content/line-keys.ts';
import type { Settings } from '../../../content/settings.ts';
import { remember } from '../../../kernel/bounded.ts';
import type { HookLists } from '../../../kernel/hooks.ts';
import { notify } from '../../../kernel/hooks.ts';
import type { GameEvent } from '../../../protocol/events.ts';
import type { Deed } from '../../../protocol/people.ts';
import type { Chance } from '../../../protocol/zone-tools.ts';
import type { BotContext, SeenCharacter } from '../../zone/views/bot-context.ts';
import type { Acquaintance } from '../acquaintances.ts';
import { acquaintanceIn, GRUDGE, opinionOf } from '../acquaintances.ts';
import type { PilotReport } from '../orders.ts';
import type { PilotHooks, PilotRules } from './rules.ts';
import type { ConcernId, Pilot, Shared } from './state.ts';

/** A pilot, with its body and surroundings. */
export interface Bot {
  readonly pilot: Pilot;
  readonly context: BotContext;
  readonly self: SeenCharacter;
  readonly settings: Settings['bots'];
  readonly instances: Settings['instances'];
  readonly shared: Shared;
  /** Over the pilot's own random stream. */
  readonly dice: Chance;
  readonly rules: PilotRules;
  /** The rules' hooks, at hand. */
  readonly hooks: HookLists<PilotHooks>;
  tellPlanner(report: PilotReport): void;
  /** Another bot in this zone. */
  peer(id: number): Bot | undefined;
  /** Has it think no later than this tick. */
  wake(tick: number): void;
  /** For the operator's log. */
  report(event: GameEvent): void;
}

export interface Concern {
  id: ConcernId;
  /** As `clientless why` shows it, while there is no errand. */
  doing: string;
  /**
   * One `fight` turns into another without a break. A `routine` is the bot's own business, which new orders cut short.
   * With `follow`, a leader decides where it goes.
   */
  kind?: 'fight' | 'routine' | 'follow';
  /** Whether it already looks about often enough for a blow not to wake it. */
  expectsBlows?: true;
  /** What it says when it is asked what it is doing. Without this, it names its intent. */
  excuse?: LineKey;
  /** Why it applies now, or null if it does not. */
  reason(bot: Bot): string | null;
  /** Returns the ticks until the bot should think again. */
  act(bot: Bot): number;
}

/** The ticks until it should be looked at again, or how it ended. */
export type Progress = number | 'done' | 'failed';

const MOST_SHUNNED = 12;
export const SWITCHES_KEPT = 8;

export function noteSwitch(pilot: Pilot, tick: number, to: ConcernId, reason: string): void {
  remember(pilot.switches, { tick, to, reason }, SWITCHES_KEPT);
}

export function concernOf(pilot: Pilot): ConcernId | undefined {
  return pilot.switches.at(-1)?.to;
}

export function concernInHand({ pilot, rules }: Bot): Concern | undefined {
  const id = concernOf(pilot);
  return rules.concerns.find((concern) => concern.id === id);
}

export function shun({ pilot }: Bot, id: number): void {
  if (!pilot.shunned.includes(id)) remember(pilot.shunned, id, MOST_SHUNNED);
}

/** Alive, and not fighting, fleeing or being carried. */
export function isSettled({ context, self, pilot }: Bot): boolean {
  return (
    self.life === 'alive' &&
    !self.ride &&
    !self.flying &&
    context.tick >= self.fightingUntil &&
    concernOf(pilot) !== 'flee'
  );
}

/** Its opinion of someone, from −1 to 1, as far as that is to decide anything. */
export function feelingFor({ pilot, context, settings }: Bot, id: number): number {
  return settings.ties ? opinionOf(pilot.memory, id, context.tick, settings.encounters) : 0;
}

/** Why it will have nothing to do with someone, if it will not. */
export function grudgeAgainst(bot: Bot, id: number): Acquaintance | undefined {
  return feelingFor(bot, id) <= GRUDGE ? acquaintanceIn(bot.pilot.memory, id) : undefined;
}

export function rememberDeed(bot: Bot, other: { id: number }, deed: Deed): void {
  notify(bot.hooks.impressed, bot, other.id, deed);
}
