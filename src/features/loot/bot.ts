// A bot needs only a real upgrade, and passes for a person who has won nothing.
import { entryOf } from '../../content/content.ts';
import { between } from '../../kernel/random.ts';
import { NEVER, ticks } from '../../kernel/time.ts';
import { isUpgrade, worthOf } from '../../rules/gear.ts';
import type { Bot } from '../../sim/bots/pilot/bot.ts';
import type { NoticeHandlers } from '../../sim/bots/pilot/rules.ts';
import { line, sayShortly } from '../../sim/bots/pilot/social/speech.ts';
import type { Choice, RollView } from './protocol.ts';
import { rollsOf } from './rolls.ts';

const LOOKS_EVERY = ticks(1);
/** It answers this long before the end, though a person has not. */
const LAST_MOMENT = ticks(3);

function needs({ context: { content }, self }: Bot, id: string): boolean {
  const item = entryOf(content.items, id);
  if (item.kind !== 'gear' || !isUpgrade(content, self, item)) return false;
  return !self.bag.some((stack) => {
    const other = entryOf(content.items, stack.item);
    const isRival = other.kind === 'gear' && other.slot === item.slot && isUpgrade(content, self, other);
    return isRival && worthOf(content, self, other) >= worthOf(content, self, item);
  });
}

/** Null while it waits to see what a person wants. */
function choose(bot: Bot, { item, endsAt, entrants }: RollView): Choice | null {
  const { context } = bot;
  const people = entrants.filter(({ id, hasWon }) => !hasWon && !bot.peer(id) && context.companion(id));
  const keen = people.find(({ choice }) => choice === 'need' || choice === 'greed');
  if (keen && needs(bot, item) && bot.settings.chatter > 0 && entrants.every(({ choice }) => choice !== 'pass'))
    sayShortly(bot, line('answer.loot.yours', { name: keen.name }, 'party'));
  if (keen) return 'pass';
  if (people.some(({ choice }) => choice === null)) return context.tick < endsAt - LAST_MOMENT ? null : 'pass';
  return needs(bot, item) ? 'need' : 'greed';
}

export function answerRolls(bot: Bot): number {
  const { context, self, pilot } = bot;
  if (pilot.rollsAt === NEVER || context.tick < pilot.rollsAt) return pilot.rollsAt;
  pilot.rollsAt = NEVER;
  for (const roll of context.look(rollsOf)) {
    if (roll.entrants.some(({ id, choice }) => id === self.id && choice !== null)) continue;
    const choice = choose(bot, roll);
    if (choice) context.send({ type: 'roll', choice, roll: roll.id });
    else pilot.rollsAt = context.tick + LOOKS_EVERY;
  }
  return pilot.rollsAt;
}

export const LOOT_NOTICES: NoticeHandlers = {
  roll(bot) {
    const { pilot, context } = bot;
    if (pilot.rollsAt === NEVER) pilot.rollsAt = context.tick + between(pilot.random, ticks(1.5), ticks(5));
    bot.wake(Math.max(pilot.rollsAt, context.tick + 1));
  },
  won({ pilot }) {
    pilot.unsorted = true;
  },
};
