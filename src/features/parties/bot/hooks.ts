import { within } from '../../../kernel/geometry.ts';
import { NEVER } from '../../../kernel/time.ts';
import { healthShare } from '../../../rules/condition.ts';
import { MAX_MANA } from '../../../rules/gear.ts';
import type { Bot } from '../../../sim/bots/pilot/bot.ts';
import { knownAbilityWith } from '../../../sim/bots/pilot/combat/playbook.ts';
import type { NoticeHandlers, PilotHooks } from '../../../sim/bots/pilot/rules.ts';
import { line, smallTalk } from '../../../sim/bots/pilot/social/speech.ts';
import { answerInvitation, noticeInvitation } from './invitations.ts';
import { orderFor, partySeenBy } from './leading.ts';
import { keepCompany, noticeParty } from './membership.ts';

const BADLY_HURT = 0.4;

const LEFT_BEHIND_TILES = 18;

/** A follower that is not badly hurt would sooner keep up than rest. */
function isLeftBehind(bot: Bot): boolean {
  const { context, self } = bot;
  const party = partySeenBy(context);
  if (
    !party ||
    context.isInside ||
    party.leader === self.id ||
    orderFor(bot, party) === 'stay' ||
    healthShare(self) < BADLY_HURT
  )
    return false;
  const leader = context.companion(party.leader);
  return leader
    ? !within(self, leader.corpse ?? leader, LEFT_BEHIND_TILES)
    : party.members.some(({ id, zone }) => id === party.leader && zone);
}

export const PILOT_HOOKS: Partial<PilotHooks> = {
  briefed(bot) {
    if (bot.pilot.orders.leaving) bot.wake(bot.context.tick);
  },
  thinking(bot) {
    const [answerAt, leaveAt] = [answerInvitation(bot), keepCompany(bot)];
    return answerAt === NEVER || leaveAt === NEVER ? Math.max(answerAt, leaveAt) : Math.min(answerAt, leaveAt);
  },
  skipsRest: isLeftBehind,
  resting(bot) {
    const { context, self, settings } = bot;
    if (partySeenBy(context) && self.mana / MAX_MANA < settings.recoverBelowMana && knownAbilityWith(bot, 'heal'))
      smallTalk(bot, line('party.mana', {}, 'party'), 0.3);
  },
};

export const PARTY_NOTICES: NoticeHandlers = {
  invited: (bot, notice) => bot.wake(noticeInvitation(bot, notice)),
  party(bot) {
    noticeParty(bot);
    bot.wake(bot.context.tick + 1);
  },
};

declare module '../../../sim/extensions.ts' {
  interface FeaturePilotHooks {
    /** It has joined or left a party, or another now leads it. */
    leaderReplaced(bot: Bot): void;
  }
}
