// Each attacking plan against each defending one.

import { mostOf } from '../../src/features/siege/army/situation.ts';
import { ATTACK_PLANS, DEFENCE_PLANS } from '../../src/features/siege/protocol/army.ts';
import { check } from '../check.ts';
import type { Battle } from './campaign.ts';
import { attackersHeldTo, BATTLE_MINUTES, capturesIn } from './campaign.ts';
import type { Runner } from './runner.ts';

const SEEDS = 3;
/** A plan is a real choice if, against some defence, it is within this factor of the fastest. */
const AS_GOOD = 1.1;

/** For a battle without a capture, the time that it would have taken at the same pace. */
function minutesOf(battles: readonly Battle[]): number {
  const minutes = battles.map(({ capture, progress }) => capture ?? BATTLE_MINUTES / Math.max(0.1, progress));
  return minutes.reduce((sum, each) => sum + each) / minutes.length;
}

export async function matrix(runner: Runner): Promise<void> {
  const pairs = ATTACK_PLANS.flatMap((attack) => DEFENCE_PLANS.map((defence) => ({ attack, defence })));
  const cells = await Promise.all(
    pairs.map(async ({ attack, defence }) => {
      const battles = await runner.firstBattles(`${attack} against ${defence}`, SEEDS, {
        holds: { ...attackersHeldTo(attack), Defense: defence },
      });
      return { attack, defence, battles, minutes: minutesOf(battles) };
    }),
  );
  console.log(`Mean minutes to the crown, and captures of ${SEEDS}, against ${DEFENCE_PLANS.join(', ')}:`);
  for (const plan of ATTACK_PLANS) {
    const row = cells.filter(({ attack }) => attack === plan);
    const byFirst = row.flatMap(({ battles }) => battles).filter(({ capturer }) => capturer === 'Attack1').length;
    const figures = row.map(({ minutes, battles }) => `${minutes.toFixed(1)} (${capturesIn(battles)})`.padStart(11));
    console.log(`  ${plan.padEnd(8)}${figures.join('')}   ${byFirst} captured by Attack1`);
  }
  const bestAttacks = DEFENCE_PLANS.map((plan) =>
    mostOf(
      cells.filter(({ defence }) => defence === plan),
      ({ minutes }) => -minutes,
    ),
  );
  const bestDefences = ATTACK_PLANS.map(
    (plan) =>
      mostOf(
        cells.filter(({ attack }) => attack === plan),
        ({ minutes }) => minutes,
      )?.defence,
  );
  console.log(`The best attack against each defence: ${bestAttacks.map((cell) => cell?.attack).join(', ')}`);
  console.log(`The best defence against each attack: ${bestDefences.join(', ')}`);
  check(
    new Set(bestAttacks.map((cell) => cell?.attack)).size > 1 && new Set(bestDefences).size > 1,
    'no plan is best against all',
  );
  const rushes = cells.filter(({ attack }) => attack === 'rush');
  check(
    rushes.some(
      ({ minutes, battles }, index) =>
        capturesIn(battles) > 0 && minutes <= AS_GOOD * (bestAttacks[index]?.minutes ?? 0),
    ),
    'rush is about as fast as the best against some defence',
  );
}
