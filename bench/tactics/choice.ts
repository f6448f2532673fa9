// Attackers who choose their plans, and the same attackers held to `rush`. The defenders choose in both.

import { check } from '../check.ts';
import { attackersHeldTo, capturesIn } from './campaign.ts';
import type { Runner } from './runner.ts';

const SEEDS = 20;

export async function choice(runner: Runner): Promise<void> {
  const [choosing, rushing] = await Promise.all([
    runner.firstBattles('choosing', SEEDS, { holds: {} }),
    runner.firstBattles('held to rush', SEEDS, { holds: attackersHeldTo('rush') }),
  ]);
  console.log(
    `On ${SEEDS} seeds, attackers who chose took the crown in ${capturesIn(choosing)}, and held to rush in ${capturesIn(rushing)}`,
  );
  check(capturesIn(choosing) >= capturesIn(rushing) + 4, 'at least four more');
}
