import type { Settings } from '../../../content/settings.ts';
import { remember } from '../../../kernel/bounded.ts';
import type { GameEvent } from '../../../protocol/events.ts';
import type { Activity, Chance } from '../../../plugins/api.ts';
import type { BotContext, SeenCharacter } from '../../zone/views/bot-context.ts';
import { type IMPRESSIONS, impress, opinionOf } from '../acquaintances.ts';
import type { PilotReport } from '../orders.ts';
import type { ConcernId, Errand, Pilot, Shared } from './state.ts';

/** A pilot in its seat. */
export interface Bot {
  readonly pilot: Pilot;
  readonly context: BotContext;
  readonly self: SeenCharacter;
  readonly settings: Settings['bots'];
  readonly instances: Settings['instances'];
  readonly shared: Shared;
  /** Over the pilot's own random stream. */
  readonly dice: Chance;
  /** In the order in which they are asked. */
  readonly activities: readonly Activity<Bot, Errand>[];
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
  /** Why it applies now, or null if it does not. */
  reason(bot: Bot): string | null;
  /** Returns the ticks until the bot should think again. */
  act(bot: Bot): number;
}

/** The ticks until it should be looked at again, or how it ended. */
export type Progress = number | 'done' | 'failed';

const MOST_SHUNNED = 12;

export function concernOf(pilot: Pilot): ConcernId | undefined {
  return pilot.switches.at(-1)?.to;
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

/** Its opinion of someone, from −1 to 1. */
export function feelingFor({ pilot, context, settings }: Bot, id: number): number {
  return opinionOf(pilot.memory, id, context.tick, settings.encounters);
}

export function rememberDeed(
  { pilot, context, settings }: Bot,
  other: { id: number; name: string },
  deed: keyof typeof IMPRESSIONS,
): void {
  impress(pilot.memory, other, deed, context.tick, settings.encounters);
}
