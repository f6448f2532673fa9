// A bot that commands its side: it takes up a plan at each wall, and another when that goes badly.
import { seconds, ticks } from '../../../kernel/time.ts';
import { line } from '../../../sim/bots/pilot/social/speech.ts';
import type { Front } from '../army/front.ts';
import { brokenShareOf, exposedStatues } from '../army/front.ts';
import type { CommandersReason, Plan } from '../protocol/army.ts';
import { SIDES } from '../protocol/sides.ts';
import { callOutFront, tellSide } from './calls.ts';
import type { Soldier } from './field.ts';
import { bestPlanOf, lessonsAbout, optionsOf } from './judgement.ts';
import type { Review } from './state.ts';
import { keepTruces } from './truces.ts';

const REVIEWS_EVERY = ticks(5);
const JUDGES_OVER = ticks(45);
/** A plan has this long to work, the march included. */
const PATIENCE: Partial<Record<Plan, number>> = { feint: ticks(150), hold: ticks(80) };
const USUAL_PATIENCE = ticks(85);
/** Attackers change a plan under which the wall would stand for longer than this, and defenders one under which it would fall sooner. */
const MINUTES_LEFT = { attack: 3.5, defence: 2.5 };
/** One who is less diligent than this leaves the last wall to rivals, if the others have fallen in so many minutes. */
const LURKS = { below: 0.35, within: ticks(12 * 60) };

type Choice = { plan: Plan; reason: CommandersReason };

/** It leaves the command to a person, or else to the first of its side's commanders. */
function isInCharge({ army: { commanders }, self, peer }: Soldier): boolean {
  return commanders[0] === self.id && commanders.every((id) => id === self.id || peer(id));
}

/** A partner's newer plan for this wall. Of two that are as new, that of the first side counts. */
function partnersChoice({ castle, army, side }: Soldier, wall: number): Choice | undefined {
  if (army.plan === 'lurk' && army.chosenFor === wall) return undefined;
  for (const { choice, side: theirs } of castle.rivals) {
    if (choice?.chosenFor !== wall || choice.plan === 'lurk') continue;
    const isNewer =
      choice.chosenAt > army.chosenAt ||
      (choice.chosenAt === army.chosenAt && SIDES.indexOf(theirs) < SIDES.indexOf(side));
    if (army.chosenFor !== wall || (isNewer && choice.plan !== army.plan)) return { plan: choice.plan, reason: 'ally' };
  }
  return undefined;
}

function wouldLurk({ castle, context, pilot, siege, side }: Soldier, { wall }: Front, review: Review): boolean {
  const friends = pilot.orders.duty?.counsel?.friends ?? [];
  return (
    side !== 'Defense' &&
    wall > 0 &&
    wall === siege.wards.length - 1 &&
    pilot.personality.diligence < LURKS.below &&
    context.tick - review.began < LURKS.within &&
    castle.rivals.some(({ guild, choice }) => !friends.includes(guild) && choice?.plan !== 'lurk')
  );
}

function openingAt(soldier: Soldier, front: Front): Choice | undefined {
  const plan = bestPlanOf(soldier, optionsOf(soldier, front), front.wall);
  if (!plan) return undefined;
  const isKnown = lessonsAbout(soldier, plan, front.wall).length > 0;
  return { plan, reason: isKnown ? 'worked-before' : front.wall > 0 ? 'next-wall' : 'chosen' };
}

/** Another plan, if the wall is breaking too slowly for an attacker or too fast for a defender. */
function secondThought(soldier: Soldier, front: Front, review: Review): Choice | undefined {
  const { context, army, side, siege } = soldier;
  const elapsed = context.tick - review.judgedAt;
  if (elapsed < JUDGES_OVER) return undefined;
  const broken = brokenShareOf(front);
  const minutesLeft = ((1 - broken) * seconds(elapsed)) / 60 / Math.max(0, broken - review.broken);
  Object.assign(review, { judgedAt: context.tick, broken });
  const isAtStatues = army.plan === 'statues' && exposedStatues(siege, front).length > 0;
  if (isAtStatues || context.tick - (army.approach?.since ?? 0) < (PATIENCE[army.plan] ?? USUAL_PATIENCE))
    return undefined;
  const untried = optionsOf(soldier, front).filter((plan) => plan !== army.plan && !review.tried.includes(plan));
  if (side !== 'Defense') {
    if (minutesLeft <= MINUTES_LEFT.attack) return undefined;
    // Dividing the force is worse than useless once the defenders have seen through it.
    const fallback = army.plan === 'split' || army.plan === 'feint' || army.plan === 'lurk' ? 'rush' : undefined;
    const plan =
      bestPlanOf(
        soldier,
        untried.filter((each) => each !== 'rush'),
        front.wall,
      ) ?? fallback;
    return plan && { plan, reason: 'stalled' };
  }
  if (minutesLeft >= MINUTES_LEFT.defence) return undefined;
  const isOutflanked = front.gates.filter(({ fightingUntil }) => context.tick < fightingUntil).length > 1;
  const plan = isOutflanked ? 'reserve' : 'hold';
  return untried.includes(plan) ? { plan, reason: isOutflanked ? 'outflanked' : 'pressed' } : undefined;
}

function choiceOf(soldier: Soldier, front: Front, review: Review): Choice | undefined {
  const { army, castle } = soldier;
  if (front.gates.length === 0) return undefined;
  const isNewWall = army.chosenFor !== front.wall;
  if (isNewWall && wouldLurk(soldier, front, review)) return { plan: 'lurk', reason: 'next-wall' };
  const shared = partnersChoice(soldier, front.wall);
  if (shared || isNewWall) return shared ?? openingAt(soldier, front);
  return castle.state === 'Start' ? secondThought(soldier, front, review) : undefined;
}

/** For any bot in a squad, in Ready and Start. */
export function command(soldier: Soldier): void {
  const { context, pilot, castle, army } = soldier;
  const { tick } = context;
  if (!isInCharge(soldier) || tick < (pilot.review?.due ?? 0)) return;
  const front = castle.front();
  const isFresh = !pilot.review || army.chosenFor < 0 || castle.state !== 'Start';
  const review: Review = {
    tried: [],
    began: tick,
    judgedAt: tick,
    broken: brokenShareOf(front),
    ...(!isFresh && pilot.review),
    due: tick + REVIEWS_EVERY,
  };
  pilot.review = review;
  keepTruces(soldier, front);
  if (castle.state === 'Start') callOutFront(soldier, front);
  const choice = castle.isPlanHeld ? undefined : choiceOf(soldier, front, review);
  const tried = army.chosenFor === front.wall ? [...review.tried, army.plan] : [];
  if (!choice || context.send({ type: 'siege-plan', ...choice })) return;
  Object.assign(review, { tried: [...new Set([...tried, choice.plan])], judgedAt: tick, broken: brokenShareOf(front) });
  if (choice.reason !== 'chosen' && choice.reason !== 'next-wall')
    tellSide(soldier, line(`answer.siege.why.${choice.reason}`));
  tellSide(soldier, line(`answer.siege.plan.${choice.plan}`));
}
