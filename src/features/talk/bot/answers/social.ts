// Greetings, thanks and insults, and how they move a bot's opinion.
import { ticks } from '../../../../kernel/time.ts';
import type { Bot } from '../../../../sim/bots/pilot/bot.ts';
import { feelingFor, rememberDeed } from '../../../../sim/bots/pilot/bot.ts';
import { reply } from '../../reply.ts';
import type { Hearing, Reply } from '../../state.ts';
import { dropFavour } from '../favours.ts';
import { voiceOf } from '../voice.ts';

type Courtesy = 'greet' | 'farewell' | 'thank' | 'apologise' | 'praise' | 'insult' | 'laugh';

const DAY = ticks(86_400);
/** How often in a day one person's words can move its opinion. */
const MOST_KIND = 4;
const MOST_UNKIND = 2;
const MOST_REMEMBERED = 40;

function sway(bot: Bot, speaker: Hearing['speaker'], isKind: boolean): void {
  const {
    pilot,
    context: { tick },
  } = bot;
  pilot.swayed = pilot.swayed.filter(({ at }) => tick - at < DAY);
  const times = pilot.swayed.filter((each) => each.by === speaker.id && each.isKind === isKind).length;
  if (times >= (isKind ? MOST_KIND : MOST_UNKIND) || pilot.swayed.length >= MOST_REMEMBERED) return;
  pilot.swayed.push({ by: speaker.id, at: tick, isKind });
  rememberDeed(bot, speaker, isKind ? 'talked' : 'insulted');
}

const inCharacter =
  (courtesy: Courtesy) =>
  (bot: Bot, { speaker }: Hearing): Reply => {
    const voice = voiceOf(bot.pilot.personality);
    const wasDisliked = feelingFor(bot, speaker.id) < 0;
    // An apology mends more than small talk does, but only what is broken.
    const times = courtesy === 'apologise' ? (wasDisliked ? 3 : 0) : courtesy === 'farewell' ? 0 : 1;
    for (let time = 0; time < times; time++) sway(bot, speaker, courtesy !== 'insult');
    if (courtesy === 'farewell' || courtesy === 'insult') dropFavour(bot, speaker.id);
    return reply(`answer.${courtesy}.${voice}`, `its voice is ${voice}`, { name: speaker.name });
  };

export const SOCIAL_ANSWERS = {
  greet: inCharacter('greet'),
  farewell: inCharacter('farewell'),
  thank: inCharacter('thank'),
  apologise: inCharacter('apologise'),
  praise: inCharacter('praise'),
  insult: inCharacter('insult'),
  laugh: inCharacter('laugh'),
};
