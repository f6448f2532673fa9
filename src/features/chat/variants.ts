// Which variant of a line is said, so that nobody hears the same one soon again.

import { z } from 'zod';
import type { LineKey } from '../../content/line-keys.ts';
import { meaningOfLine } from '../../content/line-keys.ts';
import { within } from '../../kernel/geometry.ts';
import { between, pick } from '../../kernel/random.ts';
import { ticks } from '../../kernel/time.ts';
import { EARSHOT } from '../../rules/ranges.ts';
import { variantsOf } from '../../rules/speech.ts';
import type { Bot } from '../../sim/bots/pilot/bot.ts';
import type { Planner } from '../../sim/bots/planner/planner.ts';
import type { BotRecord } from '../../sim/bots/planner/state.ts';

/** A group's call is of use to someone, so it may come round more often. */
const MOST_CALLS = 3;
/** However many bots there are, a map gets through a line's variants no faster than this. */
const SHORTEST_ROUND = ticks(600);

export const chatSharedSchema = z.strictObject({
  /** For each line that must be said, its last variant. */
  turnsTaken: z.record(z.string(), z.number()),
  /** For each line of small talk, where it has lately been said. The newest is last. */
  said: z.record(
    z.string(),
    z.array(z.strictObject({ variant: z.number(), at: z.number(), x: z.number(), y: z.number() })),
  ),
});

export const chatPlannerSchema = z.strictObject({
  /** By faction and line: how often it has been said, and the latest ticks at which it was. */
  broadcasts: z.record(z.string(), z.strictObject({ count: z.number(), at: z.array(z.number()) })),
});

/** What must be said is said, but never as it was last said on this map. */
export function nextVariant({ shared: { turnsTaken }, pilot, context }: Bot, key: LineKey): number {
  const variants = variantsOf(context.content.lines, key);
  const variant = ((turnsTaken[key] ?? between(pilot.random, 0, variants)) + 1) % variants;
  turnsTaken[key] = variant;
  return variant;
}

/** The variants that nobody who can hear this bot has lately heard, unless they have moved. */
export function freshVariants({ context, self, settings, shared }: Bot, key: LineKey): number[] {
  const since = context.tick - ticks(settings.repeatAfterSeconds);
  const uses = shared.said[key] ?? [];
  const all = Array.from({ length: variantsOf(context.content.lines, key) }, (_, variant) => variant);
  const stale = new Set(uses.flatMap((use) => (use.at >= since && within(use, self, 2 * EARSHOT) ? use.variant : [])));
  return all.filter((variant) => !stale.has(variant));
}

/** Null if the bot had better say nothing. */
export function takeFreshVariant(bot: Bot, key: LineKey): number | null {
  const { context, self, settings, shared, pilot } = bot;
  const { tick } = context;
  const last = shared.said[key]?.at(-1);
  const pause = Math.min(SHORTEST_ROUND, ticks(settings.repeatAfterSeconds)) / variantsOf(context.content.lines, key);
  // A conversation that has begun is not left hanging.
  if (last && tick - last.at < pause && !key.startsWith('chat.')) return null;
  const variant = pick(pilot.random, freshVariants(bot, key));
  if (variant === undefined) return null;
  const recent = (shared.said[key] ?? []).filter(({ at }) => tick - at <= ticks(settings.repeatAfterSeconds));
  shared.said[key] = [...recent, { variant, at: tick, x: self.x, y: self.y }];
  return variant;
}

/** The variants take turns. Null if the next has been heard too often. */
export function takeBroadcastVariant(
  { state, realm, content, settings }: Planner,
  bot: BotRecord,
  key: LineKey,
): number | null {
  const variants = variantsOf(content.lines, key);
  const id = `${realm.roster.get(bot.id)?.summary.faction} ${key}`;
  const { count, at } = state.broadcasts[id] ?? { count: 0, at: [] };
  const recent = at.filter((tick) => realm.tick - tick <= ticks(settings.repeatAfterSeconds));
  if (recent.length >= variants * (meaningOfLine(key) === 'seek-members' ? MOST_CALLS : 1)) return null;
  state.broadcasts[id] = { count: count + 1, at: [...recent, realm.tick] };
  return count % variants;
}

declare module '../../sim/extensions.ts' {
  interface SharedFields extends z.output<typeof chatSharedSchema> {}
  interface PlannerFields extends z.output<typeof chatPlannerSchema> {}
}
