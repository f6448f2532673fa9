// The operator's read-only looks at the group manager.
import { preparingBands, rolesLacking } from '../bots/planner/groups/bands.ts';
import { isUnfinished, planMoves } from '../bots/planner/groups/manager.ts';
import { NEVER, seconds } from '../kernel/time.ts';
import { nameOf } from '../realm/realm.ts';
import type { ManagerPreview, ManagerStatus } from './api.ts';
import type { HeadOffice } from './head-office.ts';

export function managerPreview({ realm, planner }: HeadOffice): ManagerPreview {
  const moves = planMoves(planner, true);
  return {
    moves: moves.map(({ bot, from, to }) => ({
      bot: nameOf(realm, bot),
      from: from === null ? null : nameOf(realm, from),
      to: nameOf(realm, to),
    })),
  };
}

export function managerStatus({ realm, planner }: HeadOffice): ManagerStatus {
  const { manager, moves } = planner.state;
  return {
    lastRunSecondsAgo: manager.ranAt === NEVER ? null : seconds(realm.tick - manager.ranAt),
    lastMoves: manager.lastMoves,
    totalMoves: manager.moves,
    movesUnderWay: moves.length,
    groups: preparingBands(planner).map((band) => ({
      leader: nameOf(realm, band.leader.id),
      intent: band.goal.intent,
      place: band.goal.place,
      members: band.members.length,
      capacity: band.capacity,
      complete: !isUnfinished(planner, band),
      lacking: rolesLacking(planner, band),
      secondsLeft: seconds(band.orders.until - realm.tick),
    })),
  };
}
