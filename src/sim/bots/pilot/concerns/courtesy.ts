// Gestures that interrupt whatever else a bot is doing, short of a fight.

import { ask } from '../../../../kernel/hooks.ts';
import { NEVER } from '../../../../kernel/time.ts';
import { NOBODY } from '../../../../protocol/bodies.ts';
import type { Concern } from '../bot.ts';
import { encounterWith, noticeTiles } from '../social/manners.ts';
import { line, speak } from '../social/speech.ts';

export const answer: Concern = {
  id: 'answer',
  doing: 'making a gesture',
  reason({ pilot, context }) {
    const { encounter } = pilot.manners;
    if (!encounter) return null;
    const partner = context.tick < encounter.until ? context.see(encounter.partner) : undefined;
    if (partner) return `it has met ${context.nameOf(partner)}`;
    pilot.manners.encounter = null;
    return null;
  },
  act(bot) {
    const { context, self } = bot;
    const { encounter } = bot.pilot.manners;
    const partner = encounter && context.see(encounter.partner);
    if (!partner) return 1;
    if (encounter.gestureAt !== NEVER && context.tick >= encounter.gestureAt) {
      if (self.pose === 'sleep' || self.pose === 'dance') context.send({ type: 'pose', pose: 'stand' });
      context.send({ type: 'emote', emote: encounter.emote, target: partner.id, answer: true });
      if (encounter.line) speak(bot, encounter.line);
      encounter.gestureAt = NEVER;
    }
    return (encounter.gestureAt === NEVER ? encounter.until : encounter.gestureAt) - context.tick;
  },
};

export const thank: Concern = {
  id: 'thank',
  doing: 'about to say thanks',
  reason: ({ pilot, self }) => (pilot.manners.owes && self.stance === 'peace' ? 'someone helped it' : null),
  act(bot) {
    const { pilot, context, self, settings } = bot;
    if (context.tick < self.fightingUntil) return self.fightingUntil - context.tick;
    const helper = context.contact(pilot.manners.owes, noticeTiles(bot));
    pilot.manners.owes = NOBODY;
    if (helper?.faction !== self.faction || ask(bot.hooks.opponentOf, bot) === helper.id) return 1;
    const words =
      settings.chatter > 0 ? line(bot.peer(helper.id) ? 'talk.thanks' : 'answer.thanks', { name: helper.name }) : null;
    pilot.manners.encounter = encounterWith(helper.id, 'thank', context.tick + 1, words);
    return 1;
  },
};
