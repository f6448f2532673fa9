// Bots in groups: how they find each other, follow a leader, prepare an outing, and part.
import { REPORTS } from './planner/hooks.ts';
import type { Feature } from '../../sim/feature.ts';
import { groupPilotSchema } from './state.ts';
import { NEVER } from '../../kernel/time.ts';
import { groupOrdersSchema } from './state.ts';
import { groupRecordSchema } from './state.ts';
import { groupPlannerSchema } from './state.ts';
import { groupInputSchema } from './protocol.ts';
import { meetingReportSchema } from './state.ts';
import { GROUP_REFUSALS } from './protocol.ts';
import { PLANNER_HOOKS } from './planner/hooks.ts';
import { keepSearching } from './pilot/searching.ts';
import { waitOutside } from './pilot/preparing.ts';
import { runGroupJobs } from './planner/jobs.ts';
import { groupformation } from './pilot/preparing.ts';
import { follow } from './pilot/follow.ts';
import { GROUP_LINES } from './console.ts';
import { GROUP_INPUTS } from './inputs.ts';
import { reconcileOutings } from './reconcile.ts';

export const groups: Feature = {
  name: 'groups',
version: 1, dependsOn: ['chat', 'parties', 'flight', 'travel', 'instances'],
state: {
  bot: { schema: groupPilotSchema, initial: () => ({ searchesAt: NEVER }) },
  orders: { schema: groupOrdersSchema, initial: () => ({ seeks: null }) },
  botRecord: { schema: groupRecordSchema, initial: () => ({ outing: null, route: null, calledAt: 0, excusedUntil: 0, membership: null }) },
  planner: { schema: groupPlannerSchema, initial: () => ({ bookings: { date: '', byBot: {} }, pairs: {}, inviting: [], replies: [], moves: [], manager: { ranAt: NEVER, lastMoves: 0, moves: 0 }, fillIns: [] }) },
},
schemas: { inputs: groupInputSchema, messages: meetingReportSchema }, refusals: GROUP_REFUSALS, events: GROUP_EVENTS,
on: { ...PLANNER_HOOKS, glancing: keepSearching, waiting: waitOutside },
jobs: [{ owner: 'planner', run: runGroupJobs }],
messages: { planner: REPORTS },
intents: [{ intent: 'groupformation', plan: groupformation }],
concerns: [{ before: 'travel', concern: follow }],
consoleLines: GROUP_LINES, inputs: GROUP_INPUTS,
reconcile: reconcileOutings,
};
