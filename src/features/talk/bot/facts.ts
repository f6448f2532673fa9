import { entryOf } from '../../../content/content.ts';
import { renderLine } from '../../../rules/speech.ts';
import { DISLIKE, LIKING } from '../../../sim/bots/acquaintances.ts';
import type { Bot } from '../../../sim/bots/pilot/bot.ts';
import { feelingFor } from '../../../sim/bots/pilot/bot.ts';
import { landmarkAt } from '../geography.ts';
import type { Hearing } from '../state.ts';
import { activityOf, bestGearOf } from './answers/self.ts';
import { voiceOf } from './voice.ts';

/** What a language model is told of the bot that it speaks for. It is all that a player could learn by asking. */
export function factsOf(bot: Bot, { speaker }: Hearing): string[] {
  const {
    context: { content, map },
    self,
    pilot,
  } = bot;
  const { key, values } = activityOf(bot);
  const feeling = feelingFor(bot, speaker.id);
  return [
    `Your name is ${self.name}. You are a level ${self.level} ${entryOf(content.classes, self.class).name} of ${entryOf(content.factions, self.faction).name}.`,
    `Your trade is ${entryOf(content.professions, self.profession).name}, and your manner is ${voiceOf(pilot.personality)}.`,
    `You are by ${landmarkAt(map, self)}, in ${map.name}.`,
    `Asked what you are doing, you would say: ${renderLine(content, 'en', { key, values, variant: 0 })}`,
    `You wear: ${
      bestGearOf(bot)
        .map(({ name }) => name)
        .join(', ') || 'nothing special'
    }.`,
    `${speaker.name}, who speaks to you, is level ${speaker.level}. ${feeling >= LIKING ? 'You like them.' : feeling <= DISLIKE ? 'You dislike them.' : 'You hardly know them.'}`,
  ];
}
