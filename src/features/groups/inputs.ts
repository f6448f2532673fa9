// What the operator can ask of bots' groups.

import { findPlace } from '../../content/content.ts';
import { isRecruiting } from '../../content/schema/bots.ts';
import { ticks } from '../../kernel/time.ts';
import { accepted, refused } from '../../protocol/refusals.ts';
import { mapOf } from '../../sim/bots/orders.ts';
import { capitalsFor } from '../../sim/bots/planner/destinations.ts';
import type { InputHandlers } from '../../sim/engine/rules.ts';
import { invitationsFrom, invitationTo } from '../parties/index.ts';
import { runManager } from './planner/manager.ts';

export const GROUP_INPUTS: InputHandlers = {
  manage: ({ planner }) => accepted({ moves: runManager(planner, true).length }),

  prepare({ realm, planner }, { who, intent, place, seconds }, ticket) {
    const [bot, summary] = [planner.get(who), realm.roster.get(who)?.summary];
    if (!bot || !summary) return refused(summary ? 'not-a-bot' : 'unknown-character');
    if (!findPlace(realm.content.maps, place)) return refused('unknown-place');
    if (!isRecruiting(intent)) return refused('not-recruiting');
    if (!capitalsFor(realm.content, summary.faction).includes(mapOf(place))) return refused('not-a-capital');
    const until = realm.tick + ticks(seconds);
    const destination = planner.days.choosePlace(intent, summary, until);
    if (!destination) return refused('no-destination');
    bot.manual = { intent: 'groupformation', place, until, next: { intent, place: destination } };
    return planner.rebrief(bot, ticket) ? null : accepted();
  },

  dismiss({ realm, planner }, { who }, ticket) {
    const bot = planner.get(who);
    if (!bot) return refused(realm.roster.get(who) ? 'not-a-bot' : 'unknown-character');
    if (bot.membership) {
      bot.membership.resolved = 'operator';
      return planner.rebrief(bot, ticket) ? null : accepted();
    }
    const invited = invitationTo(realm, who) !== undefined;
    if (!invited && invitationsFrom(realm, who).length === 0)
      return refused('not-in-party', 'It has no party and no invitation.');
    planner.command(bot, invited ? { type: 'decline', offer: 'party' } : { type: 'leave' }, ticket);
    return null;
  },
};
