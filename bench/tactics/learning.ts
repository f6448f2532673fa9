// Eight battles against a defence that never changes its plan. Two defences are each other's control.
import type { Plan } from '../../src/features/siege/protocol/army.ts';
import { ATTACK_PLANS } from '../../src/features/siege/protocol/army.ts';
import { ATTACKING_SIDES } from '../../src/features/siege/protocol/sides.ts';
import { entriesOf } from '../../src/kernel/extensible.ts';
import { check } from '../check.ts';
import type { Battle } from './campaign.ts';
import type { Runner } from './runner.ts';

/** Each defence, with the attacks that took the crown from it on every seed of the matrix. */
const BEATEN_BY = { hold: ['barrage', 'statues'], depth: ['rush', 'barrage', 'statues'] } as const;

/** The plan with which each attacking side first went at each wall. */
function openingsIn(battles: readonly Battle[]): Plan[] {
  return battles.flatMap(({ plans }) =>
    ATTACKING_SIDES.flatMap((side) =>
      [0, 1, 2].flatMap((wall) => {
        const own = plans.filter((change) => change.side === side && change.wall === wall);
        // Partners settle on one plan within moments.
        return own.findLast(({ minute }) => minute <= (own[0]?.minute ?? 0) + 0.25)?.plan ?? [];
      }),
    ),
  );
}

export async function learning(runner: Runner): Promise<void> {
  await Promise.all(
    entriesOf(BEATEN_BY).map(async ([defence, counters]) => {
      const battles = await runner.campaign({
        label: `learning against ${defence}`,
        seed: 1,
        holds: { Defense: defence },
        battles: 8,
        stopsAtCapture: true,
      });
      const [early = 0, late = 0] = [battles.slice(0, 4), battles.slice(4)].map((half, index) => {
        const openings = openingsIn(half);
        const tally = ATTACK_PLANS.map((plan) => `${plan} ${openings.filter((each) => each === plan).length}`);
        console.log(
          `Against ${defence}, battles ${index ? '5 to 8' : '1 to 4'} opened their walls with: ${tally.join(', ')}`,
        );
        return openings.filter((plan) => counters.some((counter) => counter === plan)).length / openings.length;
      });
      console.log(`  ${counters.join(' or ')}: ${Math.round(100 * early)}% at first, then ${Math.round(100 * late)}%`);
      check(late > 0.5 && late >= early, 'they come to prefer what beats it');
    }),
  );
}
