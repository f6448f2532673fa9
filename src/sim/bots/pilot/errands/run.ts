// Carries errands out, step by step. Every step has a deadline.

import { distance } from '../../../../kernel/geometry.ts';
import { between } from '../../../../kernel/random.ts';
import { NEVER, ticks } from '../../../../kernel/time.ts';
import { type Bot, concernOf, noteSwitch, type Progress, shun } from '../bot.ts';
import { fight } from '../combat/fighting.ts';
import { rivalInSight } from '../combat/rivals.ts';
import { nextDeal } from '../goods/belongings.ts';
import type { StepKinds } from '../rules.ts';
import { smallTalk } from '../social/speech.ts';
import type { Errand, Step } from '../state.ts';
import { approach } from './walking.ts';

type StepOf<T extends Step['type']> = Extract<Step, { type: T }>;

export interface StepKind<T extends Step['type']> {
  /** The ticks that it may take. */
  patience(bot: Bot, step: StepOf<T>): number;
  /** Whether running out of time is its ordinary end. */
  timed?: true;
  run(bot: Bot, step: StepOf<T>, begins: boolean): Progress;
}

const LOOKS_OUT_EVERY = ticks(2);

export const CORE_STEPS: StepKinds = {
  walk: {
    patience: ({ self }, step) => ticks(150 + distance(self, step)),
    run(bot, step) {
      if (step.lookout && rivalInSight(bot)) return 'done';
      const progress = approach(bot, step, step.reach);
      return step.lookout && typeof progress === 'number' ? Math.min(progress, LOOKS_OUT_EVERY) : progress;
    },
  },
  do: {
    patience: () => ticks(600),
    run({ context, self, pilot }, { command, vital, noted }, begins) {
      const refusal = begins && context.send(command);
      if (refusal && noted)
        noteSwitch(
          pilot,
          context.tick,
          concernOf(pilot) ?? 'activity',
          `its "${command.type}" was refused: ${refusal}`,
        );
      if (refusal) return vital ? 'failed' : 'done';
      if (!self.task) return 'done';
      pilot.unsorted = true;
      return self.task.ends - context.tick + between(pilot.random, 2, 8);
    },
  },
  wait: { patience: (_bot, step) => step.ticks, timed: true, run: (_bot, step) => step.ticks },
  say: {
    patience: () => 1,
    run(bot, { line, odds }) {
      smallTalk(bot, line, odds);
      return 'done';
    },
  },
  fight: {
    patience: (_bot, step) => step.ticks,
    timed: true,
    run(bot, step, begins) {
      const target = bot.context.enemy(step.target);
      if (!target) return 'done';
      // If it comes to nothing, the bot will look elsewhere.
      if (begins && target.kind === 'character') shun(bot, target.id);
      const wait = fight(bot, target);
      if (wait === null) shun(bot, target.id);
      return wait ?? 'failed';
    },
  },
  trade: {
    patience: () => ticks(60),
    run(bot, step) {
      const vendor = bot.context.fixtures.townsperson(step.vendor);
      const deal = vendor && nextDeal(bot, vendor);
      if (!deal) return 'done';
      if (bot.context.send(deal)) return 'failed';
      const meal = deal.type === 'use' && bot.self.task ? bot.self.task.ends - bot.context.tick : 0;
      return meal + between(bot.pilot.random, 6, 16);
    },
  },
};

function runStep<T extends Step['type']>(bot: Bot, errand: Errand, type: T, step: StepOf<T>): Progress {
  const { tick } = bot.context;
  const kind: StepKind<T> | undefined = bot.rules.steps[type];
  if (!kind) throw new Error(`No feature has the step "${type}".`);
  const begins = errand.stepEnds === NEVER;
  if (begins) errand.stepEnds = tick + kind.patience(bot, step);
  else if (tick >= errand.stepEnds) return kind.timed ? 'done' : 'failed';
  const progress = kind.run(bot, step, begins);
  return typeof progress === 'number' ? Math.min(progress, errand.stepEnds - tick) : progress;
}

export function runErrand(bot: Bot, errand: Errand): Progress {
  for (let step = errand.steps[0]; step; step = errand.steps[0]) {
    const progress = runStep(bot, errand, step.type, step);
    if (typeof progress === 'number') return progress;
    if (step.type === 'fight' && bot.self.stance !== 'peace') bot.context.send({ type: 'stop' });
    if (progress === 'failed') return progress;
    errand.steps.shift();
    errand.stepEnds = NEVER;
  }
  return 'done';
}
