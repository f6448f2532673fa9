import type { Spot } from '../../content/world-map.ts';
import { nearest, within } from '../../kernel/geometry.ts';
import { chance, pick } from '../../kernel/random.ts';
import { NO_GOAL } from '../../protocol/bodies.ts';
import type { Emote } from '../../protocol/commands.ts';
import type { Bot } from '../../sim/bots/pilot/bot.ts';
import { type Activity, arrive, choose, glance, hauntOf, moveAbout } from '../../sim/bots/pilot/errands/building.ts';
import { assume, errand, face, gesture, pause, say, walkTo } from '../../sim/bots/pilot/errands/steps.ts';
import { roomNear } from '../../sim/bots/pilot/errands/walking.ts';
import { line } from '../../sim/bots/pilot/social/speech.ts';
import type { Errand } from '../../sim/bots/pilot/state.ts';
import type { SeenCharacter } from '../../sim/zone/views/bot-context.ts';
import { muse } from '../chat/index.ts';
import { chatWith } from '../talk/index.ts';
import { dine } from './rest.ts';
import { roundDance, toast } from './together.ts';

const TALKING_TILES = 2.3;
const GESTURES: Emote[] = ['laugh', 'laugh', 'cheer', 'point', 'smile'];

export const social: Activity = (bot) => {
  const spot = hauntOf(bot, 6, 18);
  if (spot && !within(bot.self, spot, spot.radius + 3)) return errand(`going to ${spot.name}`, ...arrive(bot, spot));
  const { sociability } = bot.pilot.personality;
  const company = bot.context
    .charactersNear(spot ? spot.radius + 2 : TALKING_TILES, spot ?? bot.self)
    .filter(({ life, goal, pose }) => life === 'alive' && goal === NO_GOAL && pose !== 'sleep');
  const dancer = company.find(({ pose }) => pose === 'dance');
  const tavern = spot?.kind === 'tavern';
  return choose(
    bot,
    [4 + 6 * sociability, () => converse(bot, spot, company)],
    [(dancer ? 4 : 1) * sociability, () => dance(bot, spot, dancer)],
    [tavern ? 1.5 * sociability : 0, () => toast(bot)],
    [0.6 * sociability, () => roundDance(bot)],
    [tavern ? 3 : 0, () => dine(bot, spot, 'drink')],
    [
      tavern ? 2 : 0.7,
      () => errand('watching people go by', ...moveAbout(bot, spot), assume('sit'), pause(bot, 20, 50), muse(bot)),
    ],
    [1.5, () => errand('mingling', assume('stand'), ...moveAbout(bot, spot), glance(bot), pause(bot, 6, 16))],
  );
};

/** It mostly stays with its neighbour, so that knots of people form. */
function converse(bot: Bot, spot: Spot | null, company: SeenCharacter[]): Errand | null {
  const { self, pilot } = bot;
  const partner = chance(pilot.random, 0.7) ? nearest(self, company) : pick(pilot.random, company);
  if (!partner) return null;
  const closeEnough = within(self, partner, TALKING_TILES) && !within(self, partner, 0);
  return errand(
    `talking with ${partner.name}`,
    ...(closeEnough || !spot ? [] : [walkTo(roomNear(bot, partner, TALKING_TILES))]),
    assume('stand'),
    face(partner),
    pause(bot, 1, 5),
    chatWith(partner, 0.2),
    say(line(spot?.kind === 'tavern' ? 'talk.tavern' : 'talk.square'), 0.2),
    pause(bot, 5, 14),
    ...(chance(pilot.random, 0.4) ? [gesture(pick(pilot.random, GESTURES) ?? 'smile')] : []),
    pause(bot, 5, 14),
  );
}

function dance(bot: Bot, spot: Spot | null, dancer: SeenCharacter | undefined): Errand {
  const join = dancer && spot ? [walkTo(roomNear(bot, dancer, TALKING_TILES)), face(dancer)] : [];
  return errand(
    dancer ? `dancing with ${dancer.name}` : 'dancing',
    ...join,
    assume('dance'),
    pause(bot, 12, 30),
    assume('stand'),
  );
}
