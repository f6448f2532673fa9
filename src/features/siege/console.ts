import { SIEGE_STATES, WORKS } from '../../content/schema/siege.ts';
import { Rejection, type Words } from '../../protocol/typed/words.ts';
import type { Action, LineKind } from '../../sim/console-line.ts';
import { plansOf } from './protocol/army.ts';
import { SIEGE_REFUSALS } from './protocol/commands.ts';
import type { SiegeStaging } from './protocol/messages.ts';
import { SIDES } from './protocol/sides.ts';
import { siegeOverview } from './report.ts';

function siegeLine(verb: string, operands: string, summary: string, read: (words: Words) => SiegeStaging): LineKind {
  return {
    keywords: `siege ${verb}`,
    usage: `siege ${verb} ${operands}`.trim(),
    summary,
    read(words: Words): Action {
      const staging = read(words);
      return ({ realm }) => realm.demand({ type: 'siege', staging });
    },
  };
}

export const SIEGE_LINES: readonly LineKind[] = [
  {
    keywords: 'siege status',
    usage: 'siege status',
    summary: 'Shows the state, the owner, the sides, and every gate, statue, machine and switch.',
    read:
      () =>
      ({ realm }) => {
        const status = siegeOverview(realm.engine.world);
        if (!status) throw new Rejection('no-siege', SIEGE_REFUSALS['no-siege']);
        return status;
      },
  },
  siegeLine('start', '', 'Runs a whole cycle now. The battle starts within five minutes.', () => ({ type: 'start' })),
  siegeLine('state', 'STATE', 'Steps forward to that state and stays there, across restarts too.', (words) => ({
    type: 'state',
    state: words.choice('STATE', SIEGE_STATES),
  })),
  siegeLine('resume', '', 'Returns to the calendar.', () => ({ type: 'resume' })),
  siegeLine('owner', 'GUILD', 'Gives a guild the castle.', (words) => ({ type: 'owner', guild: words.next('GUILD') })),
  siegeLine(
    'side',
    'GUILD SIDE',
    'Puts a guild and its allies on a side, or on none, until the cycle ends.',
    (words) => {
      const [guild, side] = [words.next('GUILD'), words.choice('SIDE', [...SIDES, 'None'] as const)];
      return { type: 'side', guild, side: side === 'None' ? null : side };
    },
  ),
  siegeLine(
    'plan',
    'SIDE PLAN|auto',
    'Holds a side to one plan, in this battle and later ones. With auto, its commander chooses again.',
    (words) => {
      const side = words.choice('SIDE', SIDES);
      const plan = words.choice('PLAN', [...plansOf(side), 'auto'] as const);
      return { type: 'plan', side, plan: plan === 'auto' ? null : plan };
    },
  ),
  siegeLine('damage', 'gate|statue N AMOUNT', 'Takes that much health off, as it is.', (words) => ({
    type: 'damage',
    kind: words.choice('KIND', WORKS),
    number: words.integer('N', 0, Number.MAX_SAFE_INTEGER),
    amount: words.integer('AMOUNT', 0, Number.MAX_SAFE_INTEGER),
  })),
];
