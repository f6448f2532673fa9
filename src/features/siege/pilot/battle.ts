import type { Concern } from '../../../sim/bots/pilot/bot.ts';
import { line, smallTalk } from '../../../sim/bots/pilot/social/speech.ts';
import { partySeenBy } from '../../parties/index.ts';
import { castleSeenBy, sideSeenBy } from '../zone/castle-context.ts';
import { assault } from './assault.ts';
import { obey } from './command.ts';
import { defence } from './defence.ts';
import { soldierOf } from './field.ts';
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
    if (!soldier) return 1;
    const defends = soldier.side === 'Defense';
    const { order } = soldier.castle;
    if (bot.context.tick < bot.self.fightingUntil)
      smallTalk(bot, line(defends ? 'siege.hold' : 'siege.assault'), 0.003);
    // No order takes it off a switch or the crown.
    return (order && !isHolding(soldier) ? obey(soldier, order) : null) ?? (defends ? defence : assault)(soldier);
  },
};
