import { between } from '../../kernel/random.ts';
import { NEVER, ticks } from '../../kernel/time.ts';
import type { Bot, Concern } from '../../sim/bots/pilot/bot.ts';
import { isSettled } from '../../sim/bots/pilot/bot.ts';
import { fight } from '../../sim/bots/pilot/combat/fighting.ts';
import { attempt, errand, pause, perform } from '../../sim/bots/pilot/errands/steps.ts';
import type { NoticeHandlers, PilotHooks } from '../../sim/bots/pilot/rules.ts';
import { encounterWith, lastMeeting, noteMeeting } from '../../sim/bots/pilot/social/manners.ts';
import { line } from '../../sim/bots/pilot/social/speech.ts';
import type { Errand } from '../../sim/bots/pilot/state.ts';
import { answerOffer } from '../parties/index.ts';
import { isFreeFor, meet, reply } from '../talk/index.ts';

const HOPELESS_LEVEL_GAP = 10;

const SALUTING = ticks(2);

const SPARRING_LEVELS = 3;

export const duelling: Concern = {
  id: 'duel',
  doing: 'duelling',
  kind: 'fight',
  excuse: 'answer.fight',
  reason: ({ self }) => (self.duel && self.duel.stage !== 'asked' ? 'it is in a duel' : null),
  act(bot) {
    const { context, self } = bot;
    const opponent = self.duel && context.enemy(self.duel.opponent);
    if (!self.duel || !opponent) return ticks(1);
    const salutesFor = self.duel.since + SALUTING - context.tick;
    if (salutesFor <= 0) return fight(bot, opponent) ?? ticks(1);
    if (lastMeeting(bot, opponent.id, 'duel')?.began !== self.duel.since) {
      noteMeeting(bot, { id: opponent.id, kind: 'duel', began: self.duel.since, gestured: context.tick });
      context.send({ type: 'emote', emote: 'salute', target: opponent.id, answer: true });
    }
    return salutesFor;
  },
};

/** A duel with another bot that is training, and about its match. */
export function spar(bot: Bot, tiles: number): Errand | null {
  const { context, self } = bot;
  const partner = context.charactersNear(tiles).find((other) => {
    const fresh = other.stance === 'peace' && !other.duel && other.health === other.maxHealth;
    return (
      fresh &&
      Math.abs(other.level - self.level) <= SPARRING_LEVELS &&
      bot.peer(other.id)?.pilot.orders.intent === 'training'
    );
  });
  return partner
    ? errand(`challenging ${partner.name}`, perform({ type: 'duel', target: partner.id }), pause(bot, 1, 2))
    : null;
}

/** Answers it if the time has come, and any invitation has been. Returns the tick at which to look again, or NEVER. */
export function considerChallenge(bot: Bot): number {
  const { pilot, context, self, settings } = bot;
  if (self.duel?.stage !== 'asked' || pilot.invitation) return NEVER;
  const dueAt = self.duel.since + ticks(settings.party.answerAfterSeconds[0]);
  if (context.tick < dueAt) return dueAt;
  if (!isSettled(bot)) return context.tick + ticks(0.5);
  const challenger = context.see(self.duel.opponent);
  const isHopeless = challenger && challenger.level > self.level + HOPELESS_LEVEL_GAP;
  if (challenger) answerOffer(bot, 'duel', challenger.id, context.nameOf(challenger), isHopeless ? 'outmatched' : null);
  return NEVER;
}

export const DUEL_NOTICES: NoticeHandlers = {
  duel: (bot) => bot.wake(bot.context.tick + 1),
  'duel-over'(bot, { from, won }) {
    const { pilot, context, settings } = bot;
    const name = context.nameOf(context.see(from) ?? bot.self);
    const talks = settings.chatter > 0 && !bot.peer(from);
    const words = talks ? line(won ? 'answer.duel-won' : 'answer.duel-lost', { name }) : null;
    pilot.manners.encounter = encounterWith(from, 'bow', context.tick + between(pilot.random, 10, 20), words);
    bot.wake(context.tick + 1);
  },
};

declare module '../../sim/extensions.ts' {
  interface Concerns {
    duels: 'duel';
  }
}

/** A duel begins only when the person accepts the challenge that the bot then makes. */
export const answerDare: PilotHooks['replyTo'] = (bot, hearing) => {
  const { context, self } = bot;
  const { speaker, at, understanding } = hearing;
  if (understanding.meaning !== 'ask-duel') return undefined;
  if (at.map !== self.map) return reply('answer.no.far', 'the speaker is on another map', { place: context.map.name });
  if (!isFreeFor(bot, speaker.id) || self.duel) return reply('answer.no.busy', 'it cannot get away');
  if (speaker.level > self.level + HOPELESS_LEVEL_GAP)
    return reply('answer.decline.outmatched', 'the speaker is far above its level');
  meet(
    bot,
    hearing,
    3,
    errand(`challenging ${speaker.name}`, attempt({ type: 'duel', target: speaker.id }), pause(bot, 3, 5)),
  );
  return reply('answer.yes.duel', 'it is free, and has a chance', { name: speaker.name });
};
