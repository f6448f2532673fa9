// A pilot's part: it keeps its copy, and looks for someone to blame after a wipe.

import { chance, pick } from '../../../kernel/random.ts';
import { FRIENDSHIP } from '../../../sim/bots/acquaintances.ts';
import type { Bot } from '../../../sim/bots/pilot/bot.ts';
import { feelingFor, rememberDeed } from '../../../sim/bots/pilot/bot.ts';
import { roleOf } from '../../../sim/bots/pilot/combat/roles.ts';
import type { NoticeHandlers } from '../../../sim/bots/pilot/rules.ts';
import { line, sayShortly } from '../../../sim/bots/pilot/social/speech.ts';
import { PARTY_SIZE } from '../../parties/protocol.ts';

const HOT_TEMPER = 0.68;
const BLAME_ODDS = 0.6;

/** It spares people, and its friends. */
function blame(bot: Bot): void {
  const { pilot, context, self } = bot;
  if (pilot.personality.aggression < HOT_TEMPER || (context.team?.members.length ?? 0) > PARTY_SIZE) return;
  const suspects = (context.team?.members ?? [])
    .flatMap(({ id }) => (id !== self.id && feelingFor(bot, id) < FRIENDSHIP && bot.peer(id)) || [])
    .filter((peer) => roleOf(bot, peer.self) !== 'damage');
  const culprit = pick(pilot.random, suspects);
  if (!culprit || bot.settings.chatter === 0 || !chance(pilot.random, BLAME_ODDS)) return;
  sayShortly(bot, line('answer.blame', { name: culprit.self.name }));
  rememberDeed(bot, culprit.self, 'failed');
  rememberDeed(culprit, self, 'insulted');
}

export const TIE_NOTICES: NoticeHandlers = {
  ties({ pilot }, { known, forgotten }) {
    const kept = pilot.memory.filter(({ id }) => !known.some((other) => other.id === id));
    pilot.memory = [...known, ...kept].filter(({ id }) => !forgotten.includes(id));
  },
  wiped: blame,
};
