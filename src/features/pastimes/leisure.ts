import type { Spot } from '../../content/world-map.ts';
import { within } from '../../kernel/geometry.ts';
import { between, chance } from '../../kernel/random.ts';
import { nearestTile, waterBeside } from '../../nav/grid.ts';
import type { Bot } from '../../sim/bots/pilot/bot.ts';
import { type Activity, arrive, choose, glance, hauntOf, moveAbout } from '../../sim/bots/pilot/errands/building.ts';
import { assume, errand, face, gesture, pause, perform, say, walkTo } from '../../sim/bots/pilot/errands/steps.ts';
import { roomNear } from '../../sim/bots/pilot/errands/walking.ts';
import { line } from '../../sim/bots/pilot/social/speech.ts';
import type { Errand } from '../../sim/bots/pilot/state.ts';
import { muse } from '../chat/index.ts';

const STROLL_TILES = 7;

export const leisure: Activity = (bot) => {
  // The curious see more places in their hour.
  const spot = hauntOf(bot, 1.5, 8 - 5 * bot.pilot.personality.curiosity);
  return choose(
    bot,
    [spot?.kind === 'fishing' ? 12 : 0, () => spot && fish(bot, spot)],
    [spot?.kind === 'sight' ? 5 : 0, () => spot && admire(bot, spot)],
    [2, () => spot && stroll(bot, spot)],
    [
      1,
      () =>
        errand('taking in the view', ...arrive(bot, spot), glance(bot), assume('sit'), pause(bot, 15, 45), muse(bot)),
    ],
    [0.5, () => errand('daydreaming', assume('stand'), glance(bot), pause(bot, 4, 10), glance(bot), pause(bot, 4, 10))],
  );
};

function fish(bot: Bot, spot: Spot): Errand | null {
  const { context, self, pilot } = bot;
  const isFreeBank = (x: number, y: number): boolean =>
    waterBeside(context.map, { x, y }) !== null &&
    context.navigator.connected(self, { x, y }) &&
    context.charactersNear(0, { x, y }).length === 0;
  const isThere = within(self, spot, spot.radius + 2);
  const angler = context
    .charactersNear(spot.radius + 4, spot)
    .find(({ task, faction }) => task?.kind === 'fish' && faction === self.faction);
  const joins = angler && !within(self, angler, 2) ? angler : undefined;
  const from = joins ?? (isThere ? self : roomNear(bot, spot, spot.radius));
  const bank = nearestTile(context.map, from, isFreeBank, 6);
  if (!bank) return null;
  const casts = Array.from({ length: between(pilot.random, 2, 4) }, () => [
    perform({ type: 'fish' }),
    pause(bot, 1, 3),
  ]);
  const greeting = joins ? [say(line('chat.angling', { name: joins.name }), 0.5)] : [];
  return errand(
    angler ? `fishing beside ${angler.name}` : `fishing at ${spot.name}`,
    walkTo(bank),
    ...greeting,
    ...casts.flat(),
    say(line('talk.fishing'), 0.3),
  );
}

function admire(bot: Bot, spot: Spot): Errand {
  return errand(
    `admiring ${spot.name}`,
    ...moveAbout(bot, spot),
    face(spot),
    pause(bot, 2, 6),
    ...(chance(bot.pilot.random, 0.3) ? [gesture('point')] : []),
    say(line('talk.sight', { spot: spot.name }), 0.2),
    pause(bot, 6, 18),
  );
}

function stroll(bot: Bot, spot: Spot): Errand {
  const legs = Array.from({ length: between(bot.pilot.random, 2, 3) }, () => [
    walkTo(roomNear(bot, spot, Math.max(spot.radius, STROLL_TILES))),
    pause(bot, 2, 7),
  ]);
  return errand(`strolling by ${spot.name}`, ...legs.flat());
}
