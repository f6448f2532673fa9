// A bot breaks off its own business for someone whom it passes.

import { isOuting } from '../../content/schema/bots.ts';
import type { Ability } from '../../content/schema/classes.ts';
import { CONTESTED } from '../../content/world-map.ts';
import { NEVER, ticks } from '../../kernel/time.ts';
import type { Bot, Concern } from '../../sim/bots/pilot/bot.ts';
import { concernInHand, isSettled } from '../../sim/bots/pilot/bot.ts';
import { fight } from '../../sim/bots/pilot/combat/fighting.ts';
import { playbookOf } from '../../sim/bots/pilot/combat/playbook.ts';
import { approach, inRangeAndSight } from '../../sim/bots/pilot/errands/walking.ts';
import { line, smallTalk } from '../../sim/bots/pilot/social/speech.ts';
import { aidFor } from './aid.ts';
import type { Passing } from './state.ts';
import { quarrelFor } from './vendetta.ts';

const LOOKS_EVERY = ticks(6);
const PASSING_TILES = 12;
const PATIENCE = { aid: ticks(15), fight: ticks(30) };

/** One that follows, or that others count on, has no time for it. */
function hasTime(bot: Bot): boolean {
  const { context, pilot, self } = bot;
  const { intent, next } = pilot.orders;
  if (self.stance !== 'peace' || self.pose === 'sleep' || next || isOuting(intent) || intent === 'siege') return false;
  const isFollower = (context.team?.leader ?? self.id) !== self.id;
  return !isFollower && !context.isInside && isSettled(bot) && concernInHand(bot)?.kind === 'routine';
}

export function lookInPassing(bot: Bot): number {
  const { context, pilot } = bot;
  if (context.tick < pilot.passesAt || pilot.passing) return NEVER;
  pilot.passesAt = context.tick + LOOKS_EVERY;
  const { kind, territory } = context.map;
  if (kind === 'castle' || !hasTime(bot)) return NEVER;
  const spells = playbookOf(bot).aid;
  const isContested = kind === 'wild' && territory === CONTESTED;
  if (!spells && !isContested) return NEVER;
  const near = context.charactersNear(PASSING_TILES);
  const found = (isContested ? quarrelFor(bot, near) : undefined) ?? (spells ? aidFor(bot, spells, near) : undefined);
  if (found) pilot.passing = { ...found, until: context.tick + PATIENCE[found.ability ? 'aid' : 'fight'] };
  return NEVER;
}

function giveAid(bot: Bot, passing: Passing, spell: Ability): number | null {
  const { context, self } = bot;
  const patient = context.see(passing.target);
  if (self.task?.kind === 'cast') return self.task.ends - context.tick + 1;
  if (patient?.kind !== 'character' || passing.until === NEVER || context.isSparring(patient)) return null;
  if (!inRangeAndSight(bot, patient, spell.range)) return approach(bot, patient, 1) === 'failed' ? null : 4;
  if (context.tick < self.readyAt) return self.readyAt - context.tick;
  if (context.send({ type: 'ability', ability: spell.id, target: patient.id })) return null;
  passing.until = NEVER;
  if (!bot.peer(patient.id)) smallTalk(bot, line('talk.aid', { name: patient.name }), 0.7);
  return 2;
}

export const inPassing: Concern = {
  id: 'passing',
  doing: 'stepping in',
  reason({ pilot, context }) {
    if (pilot.passing && pilot.passing.until !== NEVER && context.tick >= pilot.passing.until) pilot.passing = null;
    return pilot.passing?.reason ?? null;
  },
  act(bot) {
    const { pilot, context } = bot;
    const { passing } = pilot;
    const [spell, enemy] = [
      context.content.abilities.get(passing?.ability ?? ''),
      passing && !passing.ability && context.enemy(passing.target),
    ];
    const wait = passing && spell ? giveAid(bot, passing, spell) : enemy ? fight(bot, enemy) : null;
    if (wait === null) pilot.passing = null;
    return wait ?? 1;
  },
};
