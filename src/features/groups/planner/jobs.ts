import { ticks } from '../../../kernel/time.ts';
import type { PilotReport } from '../../../sim/bots/orders.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import { makeCalls, makeReplies } from './calls.ts';
import { tendFillIns } from './fill-ins.ts';
import { pursueMoves, runManager } from './manager.ts';
import { considerMeeting, forgetPairs } from './recruiting.ts';

const SECOND = ticks(1);

/** The planner's work on groups in one tick. */
export function doRounds(planner: Planner): void {
  const { tick } = planner.bulletin;
  const { callEverySeconds, managerEverySeconds, samePairEverySeconds } = planner.settings.groups;
  const every = (seconds: number): boolean => tick % Math.max(1, ticks(seconds)) === 0;
  if (every(callEverySeconds)) makeCalls(planner);
  if (every(managerEverySeconds)) runManager(planner, false);
  if (every(samePairEverySeconds)) forgetPairs(planner);
  if (tick % SECOND !== 0) return;
  makeReplies(planner);
  pursueMoves(planner);
  tendFillIns(planner);
}

export function takeReport(planner: Planner, report: PilotReport): void {
  const bot = planner.get(report.bot);
  if (!bot) return;
  if (report.type === 'keepsake') bot.memory = report.memory;
  else if (report.type === 'met') considerMeeting(planner, bot, report.others);
  else {
    bot.route = report.route;
    planner.reviewAll(planner.followersOf(bot));
  }
}
