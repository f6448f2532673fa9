// Bots come into the world knowing those whom they set out with, and some have a rival.

import { between, chance, createRandom, pick } from '../../../kernel/random.ts';
import type { CharacterSummary } from '../../../protocol/bodies.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import { cohortOf } from '../../../sim/bots/planner/population.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';
import { tieTogether } from '../realm/ties.ts';

const RIVAL_ODDS = 0.2;
const RIVAL_LEVELS = 5;

export function acquaintCohorts({ realm, state }: Planner, bots: readonly BotRecord[]): void {
  const first = state.drafted - bots.length;
  const cohorts = new Map<number, CharacterSummary[]>();
  bots.forEach(({ id }, index) => {
    const [cohort, summary] = [cohortOf(first + index), realm.roster.get(id)?.summary];
    if (summary) cohorts.set(cohort, [...(cohorts.get(cohort) ?? []), summary]);
  });
  const all = [...cohorts.values()].flat();
  for (const cohort of cohorts.values())
    for (const [rank, one] of cohort.entries()) {
      const random = createRandom(realm.seed, `cohort ${one.id}`);
      for (const other of cohort.slice(0, rank).filter(({ faction }) => faction === one.faction))
        tieTogether(realm, one.id, other.id, 'cohort', between(random, 35, 65) / 100);
      if (!chance(random, RIVAL_ODDS)) continue;
      const rival = pick(
        random,
        all.filter((other) => Math.abs(other.level - one.level) <= RIVAL_LEVELS && !cohort.includes(other)),
      );
      if (rival) tieTogether(realm, one.id, rival.id, 'rival', -between(random, 30, 60) / 100);
    }
}
