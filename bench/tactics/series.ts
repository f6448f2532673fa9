// Sixteen whole battles in one realm, with every commander choosing.

import { WORKS } from '../../src/content/schema/siege.ts';
import { wallOf } from '../../src/features/siege/rules/works.ts';
import { PACK } from '../../src/game/test-support.ts';
import { check } from '../check.ts';
import type { Battle } from './campaign.ts';
import { capturesIn } from './campaign.ts';
import type { Runner } from './runner.ts';

export async function series(runner: Runner): Promise<void> {
  const { siege } = PACK;
  if (!siege) throw new Error('The pack has no siege.');
  const battles = await runner.campaign({ label: 'series', seed: 1, holds: {}, battles: 16, stopsAtCapture: false });
  const fallen = battles.flatMap((battle) => battle.fallen);
  for (const kind of WORKS) {
    const falls = siege[kind].posts.map(
      (_, index) => fallen.filter((work) => work.kind === kind && work.number === index + 1).length,
    );
    console.log(`In ${battles.length} battles, each ${kind} from number 1 fell ${falls.join(', ')} times`);
    check(!falls.includes(0), `every ${kind} falls`);
  }
  const hasTwoBreaches = (battle: Battle): boolean => {
    const walls = battle.fallen.filter(({ kind }) => kind === 'gate').map(({ number }) => wallOf(siege, number));
    return new Set(walls).size < walls.length;
  };
  const [twice, changes] = [
    battles.filter(hasTwoBreaches).length,
    battles.filter(({ changedHands }) => changedHands).length,
  ];
  console.log(
    `A wall was breached in two places in ${twice}. The crown was captured in ${capturesIn(battles)}, and the castle changed hands in ${changes}`,
  );
  check(twice >= 4, 'two breaches in four or more');
  check(changes >= 4 && changes <= 10, 'a new owner in 4 to 10');
}
