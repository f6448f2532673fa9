import { ticks } from '../../../kernel/time.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import { makeCalls, makeReplies } from './calls.ts';
import { tendFillIns } from './fill-ins.ts';
import { pursueMoves, runManager } from './manager.ts';
import { considerRequest, forgetPairs } from './recruiting.ts';

const SECOND = ticks(1);
/** Calls and the manager each go through every group, which is too much for one tick. */
const CALLS_OFFSET = 5;

/** The planner's work on groups in one tick. */
export function runGroupJobs(planner: Planner): void {
  const { tick, parties } = planner.realm;
  for (const { leader, from } of parties.takeRequests()) {
    const bot = planner.get(leader);
    if (bot) considerRequest(planner, bot, from);
  }
  const { callEverySeconds, managerEverySeconds, samePairEverySeconds } = planner.settings.groups;
  const every = (seconds: number, offset = 0): boolean => (tick + offset) % Math.max(1, ticks(seconds)) === 0;
  if (every(callEverySeconds, CALLS_OFFSET)) makeCalls(planner);
  if (every(managerEverySeconds)) runManager(planner, false);
  if (every(samePairEverySeconds)) forgetPairs(planner);
  if (tick % SECOND !== 0) return;
  makeReplies(planner);
  pursueMoves(planner);
  tendFillIns(planner);
}
