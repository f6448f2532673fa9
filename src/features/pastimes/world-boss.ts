import { distance } from '../../kernel/geometry.ts';
import { ticks } from '../../kernel/time.ts';
import { NO_GOAL } from '../../protocol/bodies.ts';
import { type Bot, shun } from '../../sim/bots/pilot/bot.ts';
import { errand, face, fightFor, gesture, pause, walkTo } from '../../sim/bots/pilot/errands/steps.ts';
import type { Errand } from '../../sim/bots/pilot/state.ts';
import { DARING } from '../../sim/bots/places.ts';

/** Bold hunters know to meet at a lair for a few minutes, once in every so many. */
const MEETING_EVERY = ticks(40 * 60);
const MEETING_OPENS = ticks(20 * 60);
const MEETING_LASTS = ticks(5 * 60);
const BOLD = 0.35;
const ENOUGH_HUNTERS = 12;
/** They wait this far from the middle of the lair, out of its notice. */
const WAITING_TILES = 13;
const LONGEST_FIGHT_SECONDS = 240;

/** Its part in a crowd's attack on the map's world boss, if one is gathering. */
export function worldBoss(bot: Bot): Errand | null {
  const { context, self, pilot } = bot;
  const sinceOpening = (context.tick % MEETING_EVERY) - MEETING_OPENS;
  if (sinceOpening < 0 || sinceOpening >= MEETING_LASTS || pilot.personality.aggression < BOLD) return null;
  const lair = context.map.spots.find(
    ({ kind, levels }) => kind === 'lair' && levels && levels[1] <= self.level + DARING,
  );
  // A lair has no id of its own to shun, so the meeting's number stands for it.
  const meeting = -1 - Math.floor(context.tick / MEETING_EVERY);
  if (!lair || pilot.shunned.includes(meeting)) return null;
  if (distance(self, lair) > WAITING_TILES + 2)
    return errand(`joining the hunt at ${lair.name}`, walkTo(lair, WAITING_TILES));
  const boss = context
    .monstersNear(WAITING_TILES * 2, lair)
    .find(({ monster, life }) => life === 'alive' && context.content.monsters.get(monster)?.rank === 'world-boss');
  if (!boss) {
    shun(bot, meeting);
    return null;
  }
  const hunters = context
    .charactersNear(WAITING_TILES + 4, lair)
    .filter((other) => other.life === 'alive' && other.goal === NO_GOAL);
  if (boss.mode === 'chase' || (boss.mode === 'idle' && hunters.length >= ENOUGH_HUNTERS)) {
    return errand(`fighting ${context.nameOf(boss)}`, gesture('roar'), fightFor(boss.id, LONGEST_FIGHT_SECONDS));
  }
  return errand(`waiting for others at ${lair.name}`, face(boss), pause(bot, 1.5, 4));
}
