// What a report tells, in words and by the second.
import type {
  BattleReport,
  Frame,
  PlanChange,
  TurningPoint,
} from '../../../../../src/features/siege/protocol/battle-report.ts';
import { SIDES, type Side } from '../../../../../src/features/siege/protocol/sides.ts';
import { minutesAndSeconds } from '../../../text/formats.ts';
import { REPORT_TEXT, SIEGE_TEXT } from '../text/text.ts';

export const timeText = (second: number): string => minutesAndSeconds(Math.floor(second));

export function outcomeText({ former, owner }: Pick<BattleReport, 'former' | 'owner'>): string {
  const { outcomes } = REPORT_TEXT;
  if (owner === null) return outcomes.unwon;
  if (former === null) return outcomes.won(owner);
  return owner === former ? outcomes.held(owner) : outcomes.taken(owner, former);
}

export function turningPointText(point: TurningPoint): string {
  const { moments } = REPORT_TEXT;
  const party = point.guild ?? (point.side && SIEGE_TEXT.sides[point.side]);
  const by = point.actor && party ? `${point.actor} (${party})` : point.actor || (party ?? '');
  switch (point.kind) {
    case 'gate':
    case 'statue':
      return moments.fell(SIEGE_TEXT.work(point), point.side && by);
    case 'truce':
    case 'betrayal':
      return moments[point.kind](by, SIEGE_TEXT.sides[point.other]);
    default:
      return moments[point.kind](by);
  }
}

/** The index of the first frame that shows what happened at that second. */
export function frameAfter(frames: readonly Frame[], second: number): number {
  const index = frames.findIndex((frame) => frame.second >= second);
  return index < 0 ? Math.max(0, frames.length - 1) : index;
}

/** Each side that has a plan or a living fighter in that frame. */
export function sidesIn(
  plans: readonly PlanChange[],
  { second, groups }: Frame,
): { side: Side; alive: number; plan: PlanChange | undefined }[] {
  return SIDES.map((side, index) => ({
    side,
    alive: groups.reduce((sum, [of, , , count]) => (of === index ? sum + count : sum), 0),
    plan: plans.findLast((change) => change.side === side && change.second <= second),
  })).filter(({ alive, plan }) => alive > 0 || plan);
}
