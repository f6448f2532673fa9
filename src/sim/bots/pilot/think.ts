import { NEVER } from '../../../kernel/time.ts';
import { type Bot, concernOf, noteSwitch } from './bot.ts';
import { sortBelongings } from './concerns/upkeep.ts';
import { keepHeadway } from './errands/walking.ts';
import { lookAround } from './social/greetings.ts';
import { readNotices } from './social/manners.ts';
import { makeDueRemarks } from './social/speech.ts';

/** Returns the tick at which the bot should think again. */
export function think(bot: Bot): number {
  const { context, self, pilot } = bot;
  keepHeadway(bot);
  pilot.thoughtAt = context.tick;
  if (pilot.remarks.length > 0) makeDueRemarks(bot);
  if (pilot.errand && pilot.errand.cutAt !== NEVER && context.tick >= pilot.errand.cutAt) dropErrand(bot);
  if (pilot.unsorted && self.life === 'alive' && context.tick >= self.fightingUntil) sortBelongings(bot);
  if (pilot.manners.notices.length > 0) readNotices(bot);
  if (context.tick >= pilot.manners.looksAt) lookAround(bot);
  const askedAt = earliestOf(bot, bot.hooks.glancing);
  const awaitedAt = earliestOf(bot, bot.hooks.thinking);
  let next = context.tick + attend(bot);
  for (const at of [askedAt, awaitedAt, pilot.manners.looksAt, pilot.errand?.cutAt ?? NEVER])
    if (at !== NEVER && at < next) next = at;
  if (pilot.heedsMarksAt > context.tick) next = Math.min(next, pilot.heedsMarksAt);
  for (const { at } of pilot.remarks) next = Math.min(next, at);
  return next;
}

function earliestOf(bot: Bot, hooks: readonly ((bot: Bot) => number)[] = []): number {
  let earliest = NEVER;
  for (const hook of hooks) {
    const at = hook(bot);
    if (at !== NEVER && (earliest === NEVER || at < earliest)) earliest = at;
  }
  return earliest;
}

function attend(bot: Bot): number {
  const { context, pilot } = bot;
  for (const concern of bot.rules.concerns) {
    const reason = concern.reason(bot);
    if (reason === null) continue;
    if (concern.id !== concernOf(pilot)) {
      noteSwitch(pilot, context.tick, concern.id, reason);
      if (concern.kind === 'fight') pilot.errand = null;
      else dropErrand(bot);
    }
    return concern.act(bot);
  }
  throw new Error('No concern applies.');
}

function dropErrand({ context, self, pilot }: Bot): void {
  pilot.errand = null;
  if (self.stance !== 'peace' || self.path.length > 0) context.send({ type: 'stop' });
}
