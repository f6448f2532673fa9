import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';

/** The seat is counted as taken from now, though the realm will hear of it only in two ticks. */
export function inviteAs(planner: Planner, leader: BotRecord, guest: number): void {
  const {
    state,
    realm: { tick },
  } = planner;
  state.inviting = [
    ...state.inviting.filter(({ until }) => tick <= until),
    { from: leader.id, to: guest, until: tick + 2 },
  ];
  planner.command(leader, { type: 'invite', name: String(guest) });
}

/** Those that the realm holds, and those on their way to it. */
export function pendingInvitations({ state, realm }: Planner): readonly { from: number; to: number }[] {
  return [...realm.state.invitations, ...state.inviting.filter(({ until }) => realm.tick <= until)];
}
