// Bots in groups: how they find each other, follow a leader, prepare an outing, and part.
import { z } from 'zod';
import { upFrom } from '../../kernel/slices.ts';
import { NEVER } from '../../kernel/time.ts';
import type { Feature } from '../../sim/feature.ts';
import { GROUP_LINES } from './console.ts';
import { GROUP_INPUTS } from './inputs.ts';
import { follow } from './pilot/follow.ts';
import { groupformation, waitOutside } from './pilot/preparing.ts';
import { keepSearching } from './pilot/searching.ts';
import { PLANNER_HOOKS, REPORTS } from './planner/hooks.ts';
import { runGroupJobs } from './planner/jobs.ts';
import { GROUP_EVENTS, GROUP_REFUSALS, groupInputSchema } from './protocol.ts';
import { reconcileOutings } from './reconcile.ts';
import {
  groupOrdersSchema,
  groupPilotSchema,
  groupPlannerSchema,
  groupRecordSchema,
  meetingReportSchema,
} from './state.ts';

export { areAtOdds, type BotGroup, fillsRole, preparingGroups, wouldFit } from './planner/bot-groups.ts';
export { candidatesFor } from './planner/fill-ins.ts';
export { inviteAs } from './planner/invitations.ts';
export { startMove } from './planner/manager.ts';
export { absenteesAllowed } from './planner/outings.ts';
export { excuseFor, wordsOfExcuse } from './planner/recruiting.ts';
export { isBattleAt, isLockedOut } from './planner/wishes.ts';
export {
  type Interaction,
  interactionOf,
  type ManagerPreview,
  type ManagerStatus,
  managerPreview,
  managerStatus,
} from './reports.ts';

export const groups: Feature = {
  name: 'groups',
  version: 2,
  migrations: [
    {
      change: 'Outings are no longer booked. A bot whose day is yet to be drawn draws its own wishes.',
      planner: upFrom(z.looseObject({}), ({ bookings: _bookings, ...old }) => old),
    },
  ],
  dependsOn: ['chat', 'parties', 'flight', 'travel', 'instances', 'ties'],
  state: {
    bot: { schema: groupPilotSchema, initial: () => ({ searchesAt: NEVER }) },
    orders: { schema: groupOrdersSchema, initial: () => ({ seeks: null }) },
    botRecord: {
      schema: groupRecordSchema,
      initial: () => ({ outing: null, route: null, calledAt: 0, excusedUntil: 0, membership: null }),
    },
    planner: {
      schema: groupPlannerSchema,
      initial: () => ({
        pairs: {},
        inviting: [],
        replies: [],
        moves: [],
        manager: { ranAt: NEVER, lastMoves: 0, moves: 0 },
        fillIns: [],
      }),
    },
  },
  schemas: { inputs: groupInputSchema, messages: meetingReportSchema },
  refusals: GROUP_REFUSALS,
  events: GROUP_EVENTS,
  on: { ...PLANNER_HOOKS, glancing: keepSearching, waiting: waitOutside },
  jobs: [{ owner: 'planner', run: runGroupJobs }],
  messages: { planner: REPORTS },
  intents: [{ intent: 'groupformation', plan: groupformation }],
  concerns: [{ before: 'travel', concern: follow }],
  consoleLines: GROUP_LINES,
  inputs: GROUP_INPUTS,
  reconcile: reconcileOutings,
};
