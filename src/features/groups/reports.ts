// The operator's read-only looks at the group manager.
import { preparingGroups, rolesLacking } from './planner/bot-groups.ts';
import { isUnfinished, planMoves } from './planner/manager.ts';
import { NEVER, seconds } from '../../kernel/time.ts';
import { nameOf } from '../../sim/realm/realm.ts';
import type { ManagerPreview, ManagerStatus } from '../../sim/engine/api.ts';
import type { RealmCoordinator } from '../../sim/engine/coordinator.ts';

export function managerPreview({ realm, planner }: RealmCoordinator): ManagerPreview {
  const moves = planMoves(planner, true);
  return {
    moves: moves.map(({ bot, from, to }) => ({
      bot: nameOf(realm, bot),
      from: from === null ? null : nameOf(realm, from),
      to: nameOf(realm, to),
    })),
  };
}

export function managerStatus({ realm, planner }: RealmCoordinator): ManagerStatus {
  const { manager, moves } = planner.state;
  return {
    lastRunSecondsAgo: manager.ranAt === NEVER ? null : seconds(realm.tick - manager.ranAt),
    lastMoves: manager.lastMoves,
    totalMoves: manager.moves,
    movesUnderWay: moves.length,
    groups: preparingGroups(planner).map((group) => ({
      leader: nameOf(realm, group.leader.id),
      intent: group.goal.intent,
      place: group.goal.place,
      members: group.members.length,
      capacity: group.capacity,
      complete: !isUnfinished(planner, group),
      lacking: rolesLacking(planner, group),
      secondsLeft: seconds(group.orders.until - realm.tick),
    })),
  };
}
