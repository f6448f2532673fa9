// A bot answers the hazards that it sees, once it has noticed them.
import type { Ability, Hint } from '../../../content/schema/classes.ts';
import { within } from '../../../kernel/geometry.ts';
import { createRandom, fraction } from '../../../kernel/random.ts';
import { NEVER, ticks } from '../../../kernel/time.ts';
import { NO_GOAL } from '../../../protocol/bodies.ts';
import type { Bot, Concern } from '../../../sim/bots/pilot/bot.ts';
import { drinkPotionIfNeeded, fightInPlace, untilNextMove } from '../../../sim/bots/pilot/combat/fighting.ts';
import { playbookOf, suits } from '../../../sim/bots/pilot/combat/playbook.ts';
import { doDuty, roleOf } from '../../../sim/bots/pilot/combat/roles.ts';
import { approach, inRangeAndSight } from '../../../sim/bots/pilot/errands/walking.ts';
import type { SeenFighter } from '../../../sim/zone/views/bot-context.ts';
import type { HazardView } from '../protocol.ts';
import { hazardsSeenBy } from '../strikes.ts';
import { footingFor } from './footing.ts';

type Seen = Readonly<HazardView>;

const QUICKEST = ticks(0.4);
/** The least diligent take up to this much longer, and now and then do not look for seconds. */
const SLOWNESS = ticks(1.4);
const LAPSE = { least: 0.02, most: 0.16, lasts: ticks(4) };
const LOOKS_EVERY = 4;

/** The same for all that one boss begins in one tick. */
function noticedAt({ self, pilot }: Bot, { boss, starts }: Seen): number {
  const luck = fraction(createRandom(starts + boss, `hazard ${self.id}`));
  const idleness = 1 - pilot.personality.diligence;
  const lapses = luck < LAPSE.least + (LAPSE.most - LAPSE.least) * idleness;
  return starts + (lapses ? LAPSE.lasts : QUICKEST + Math.round(SLOWNESS * idleness * luck));
}

function inSight({ context, settings }: Bot): readonly Seen[] {
  return settings.heedsMechanics ? context.look(hazardsSeenBy) : [];
}

/** The tick at which it next looks at a hazard. */
export function watchHazards(bot: Bot): number {
  const hazards = inSight(bot);
  if (hazards.length === 0) return NEVER;
  const { tick } = bot.context;
  return Math.min(
    ...hazards.map((hazard) =>
      Math.max(noticedAt(bot, hazard), tick + (tick < noticedAt(bot, hazard) ? 1 : 2 * LOOKS_EVERY)),
    ),
  );
}

interface Remedy {
  ability: Ability;
  target: SeenFighter;
}

function remedyFor(bot: Bot, { kind, boss, bearer }: Seen): Remedy | undefined {
  const { context, self } = bot;
  const find = (need: Hint['for'], id: number, aims: readonly Ability['target'][]): Remedy | undefined => {
    const target = id === self.id ? self : context.see(id);
    const play =
      target && playbookOf(bot)[need].find((each) => aims.includes(each.ability.target) && suits(bot, each, target));
    return play && { ability: play.ability, target };
  };
  if (kind === 'interrupt') return find('interrupt', boss, ['enemy']);
  if (kind === 'purge') return find('dispel', boss, ['enemy']);
  if (kind === 'dispel') return find('dispel', bearer, bearer === self.id ? ['ally', 'self'] : ['ally']);
  const isOtherTank = kind === 'swap' && bearer !== self.id && roleOf(bot, self) === 'tank';
  return isOtherTank ? find('taunt', boss, ['enemy']) : undefined;
}

function applyRemedy(bot: Bot, { ability, target }: Remedy): number {
  const { context, self } = bot;
  if (!inRangeAndSight(bot, target, ability.range)) {
    approach(bot, target, 1);
    return LOOKS_EVERY;
  }
  if (self.task) context.send({ type: 'stop' });
  if (context.tick >= self.readyAt) context.send({ type: 'ability', ability: ability.id, target: target.id });
  return Math.max(1, Math.min(LOOKS_EVERY, self.readyAt - context.tick));
}

/** It goes on fighting and healing from where it is, unless it must hold its fire. */
function standGround(bot: Bot, hazards: readonly Seen[]): number {
  const { context, self } = bot;
  const holdsFire = hazards.some(({ kind }) => kind === 'hold-fire');
  if (self.goal !== NO_GOAL || (holdsFire ? self.stance !== 'peace' : self.stance === 'pursue'))
    context.send({ type: 'stop' });
  drinkPotionIfNeeded(bot);
  const boss = holdsFire ? undefined : context.enemy(hazards[0]?.boss ?? 0);
  const isFree = !self.task && context.tick >= self.readyAt;
  const heals = isFree && roleOf(bot, self) === 'healer' && doDuty(bot);
  return boss && !heals ? fightInPlace(bot, boss) : untilNextMove(bot);
}

/** What it does about them, if anything. */
function answerTo(bot: Bot): (() => number) | undefined {
  const { context, self } = bot;
  const seen = inSight(bot);
  const hazards = seen.length === 0 ? seen : seen.filter((hazard) => context.tick >= noticedAt(bot, hazard));
  if (hazards.length === 0) return undefined;
  const footing = footingFor(bot, hazards);
  if (footing && !within(self, footing, 0))
    return () => {
      approach(bot, footing, 0);
      return LOOKS_EVERY;
    };
  const remedy = hazards.reduce<Remedy | undefined>((found, hazard) => found ?? remedyFor(bot, hazard), undefined);
  if (remedy && (!footing || inRangeAndSight(bot, remedy.target, remedy.ability.range)))
    return () => applyRemedy(bot, remedy);
  return footing || hazards.some(({ kind }) => kind === 'hold-fire') ? () => standGround(bot, hazards) : undefined;
}

export const answeringHazard: Concern = {
  id: 'hazard',
  doing: "answering a boss's move",
  kind: 'fight',
  excuse: 'answer.fight',
  expectsBlows: true,
  reason: (bot) => (answerTo(bot) ? 'a boss asks something of it' : null),
  act: (bot) => answerTo(bot)?.() ?? 1,
};
