import { ticks } from '../../../kernel/time.ts';
import type { Concern } from '../../../sim/bots/pilot/bot.ts';
import { line, smallTalk } from '../../../sim/bots/pilot/social/speech.ts';
import { partySeenBy } from '../../parties/index.ts';
import { castleSeenBy, sideSeenBy } from '../zone/castle-context.ts';
import { command } from './commander.ts';
import { soldierOf } from './field.ts';
import { watchForShots } from './formation.ts';
import { doJob } from './jobs.ts';
import { obey } from './orders.ts';
import { isHolding } from './throne-room.ts';

/** In a party it keeps with its leader instead, and fights as it would anywhere. */
export const battle: Concern = {
  id: 'battle',
  doing: 'fighting for the castle',
  expectsBlows: true,
  excuse: 'answer.siege',
  reason({ context, pilot }) {
    if (castleSeenBy(context)?.state !== 'Start' || pilot.orders.intent !== 'siege' || partySeenBy(context))
      return null;
    const side = sideSeenBy(context);
    return side && (side === 'Defense' ? 'it defends the castle' : 'it attacks the castle');
  },
  act(bot) {
    const soldier = soldierOf(bot);
    // It has only just come, and has no squad yet.
    if (!soldier) return ticks(1);
    if (bot.context.tick < bot.self.fightingUntil)
      smallTalk(bot, line(soldier.side === 'Defense' ? 'siege.hold' : 'siege.assault'), 0.003);
    command(soldier);
    watchForShots(soldier);
    const order = soldier.squad.order ?? soldier.castle.order;
    // No order takes it off a switch or the crown.
    return (order && !isHolding(soldier) ? obey(soldier, order) : null) ?? doJob(soldier);
  },
};
