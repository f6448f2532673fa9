import { facingToward } from '../../../kernel/geometry.ts';
import { ticks } from '../../../kernel/time.ts';
import { EARSHOT } from '../../../rules/ranges.ts';
import type { Bot, Concern } from '../../../sim/bots/pilot/bot.ts';
import { isSettled } from '../../../sim/bots/pilot/bot.ts';
import type { SeenCharacter } from '../../../sim/zone/views/bot-context.ts';
import { isUnderPerson } from '../../parties/index.ts';

/** Whether it cannot stop to talk. */
export function isBusy(bot: Bot): boolean {
  const { context, pilot } = bot;
  return (
    !isSettled(bot) ||
    context.isInside ||
    pilot.orders.intent === 'siege' ||
    (context.team !== undefined && !isUnderPerson(bot))
  );
}

/** It stops and faces whoever it is talking to. */
export const listening: Concern = {
  id: 'listening',
  doing: 'talking with someone',
  reason(bot) {
    const partner = bot.pilot.talk && partnerAtHand(bot);
    return partner ? `${partner.name} is talking to it` : null;
  },
  act(bot) {
    const partner = partnerAtHand(bot);
    if (bot.self.pose === 'sleep' || bot.self.pose === 'dance') bot.context.send({ type: 'pose', pose: 'stand' });
    if (partner && bot.self.facing !== facingToward(bot.self, partner))
      bot.context.send({ type: 'face', x: partner.x, y: partner.y });
    return ticks(1);
  },
};

function partnerAtHand(bot: Bot): SeenCharacter | undefined {
  const {
    pilot: { talk },
    context,
  } = bot;
  if (!talk || context.team || isBusy(bot)) return undefined;
  const attended = talk.conversations
    .filter(({ attendsUntil }) => context.tick < attendsUntil)
    .map(({ partner }) => partner);
  const ids = [...attended, ...talk.unanswered.map(({ hearing }) => hearing.speaker.id)];
  return ids.flatMap((id) => context.contact(id, EARSHOT) ?? []).at(-1);
}
