// The words in which activities write errands.
import type { Point } from '../../../../kernel/geometry.ts';
import { between } from '../../../../kernel/random.ts';
import { NEVER, ticks } from '../../../../kernel/time.ts';
import type { Command, Emote, Pose } from '../../../../protocol/commands.ts';
import type { Bot } from '../bot.ts';
import type { Errand, Line, Step } from '../state.ts';

export function errand(doing: string, ...steps: Step[]): Errand {
  return { doing, steps, stepEnds: NEVER, cutAt: NEVER };
}

export function walkTo({ x, y }: Point, reach = 0): Step {
  return { type: 'walk', x, y, reach, lookout: false };
}

export function patrolTo({ x, y }: Point): Step {
  return { type: 'walk', x, y, reach: 0, lookout: true };
}

/** If it is refused, the errand is over. */
export function perform(command: Command): Step {
  return { type: 'do', command, vital: true };
}

/** If it is refused, the errand goes on. */
export function attempt(command: Command): Step {
  return { type: 'do', command, vital: false };
}

export function face({ x, y }: Point): Step {
  return attempt({ type: 'face', x, y });
}

export function gesture(emote: Emote): Step {
  return attempt({ type: 'emote', emote, target: null });
}

export function assume(pose: Pose): Step {
  return attempt({ type: 'pose', pose });
}

export function say(line: Line, odds: number): Step {
  return { type: 'say', line, odds };
}

export function pause({ pilot }: Bot, leastSeconds: number, mostSeconds: number): Step {
  return { type: 'wait', ticks: between(pilot.random, ticks(leastSeconds), ticks(mostSeconds)) };
}

export function fightFor(target: number, seconds: number): Step {
  return { type: 'fight', target, ticks: ticks(seconds) };
}
