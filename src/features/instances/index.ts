// Dungeons and raids: each group's own copy, lockouts, the dungeon browser, and how bots clear one.
import type { Feature } from '../../sim/feature.ts';
import { instanceMemberSchema } from './state.ts';
import { USUAL_WISH } from './rules.ts';
import { NEVER } from '../../kernel/time.ts';
import { instanceRealmSchema } from './state.ts';
import { instancePilotSchema } from './bot/state.ts';
import { instanceCommandSchema } from './protocol.ts';
import { instanceMessageSchema } from './protocol.ts';
import { INSTANCE_ENTRIES } from './typed.ts';
import { INSTANCE_REFUSALS } from './protocol.ts';
import { exit } from './zone/exit.ts';
import { bruise } from './zone/progress.ts';
import { INSTANCE_REQUESTS } from './realm/hooks.ts';
import { REALM_HOOKS } from './realm/hooks.ts';
import { PILOT_HOOKS } from './bot/dungeon-run.ts';
import { noteBossDeath } from './zone/progress.ts';
import { noteFall } from './zone/progress.ts';
import { raiseAtEntrance } from './zone/exit.ts';
import { callRolls } from './browser/offers.ts';
import { runBrowser } from './browser/matching.ts';
import { expelIntruders } from './realm/intruders.ts';
import { releaseCopies } from './realm/copies.ts';
import { askToEnter } from './realm/admission.ts';
import { noteBossSlain } from './realm/copies.ts';
import { noteReadiness } from './browser/offers.ts';
import { progressOf } from './zone/progress.ts';
import { nextPackIn } from './zone/progress.ts';
import { instanceView } from './realm/views.ts';
import { delve } from './bot/dungeon-run.ts';
import { INSTANCE_NOTICES } from './bot/dungeon-run.ts';
import { forgetCopies } from './reconcile.ts';
import { copyFaults } from './invariants.ts';
import { CHAOS } from './chaos.ts';


export const instances: Feature = {
  name: 'instances',
version: 2, migrations: [{ change: 'The browser may be asked for any level, and a copy may be left from anywhere.' }], dependsOn: ['parties', 'travel'],
state: {
  member: { schema: instanceMemberSchema, initial: () => ({ delving: { wish: { ...USUAL_WISH }, recent: [], enteredAt: NEVER, clearedAt: NEVER, carriedAt: NEVER } }) },
  realm: { schema: instanceRealmSchema, initial: () => ({ nextCopy: 1, copies: [], queue: [], offers: [] }) },
  bot: { schema: instancePilotSchema, initial: () => ({ delve: null, doneUntil: 0 }) },
},
schemas: { commands: instanceCommandSchema, messages: instanceMessageSchema }, typed: INSTANCE_ENTRIES, refusals: INSTANCE_REFUSALS, events: INSTANCE_EVENTS,
commands: { exit, bruise }, requests: INSTANCE_REQUESTS,
on: {
  ...REALM_HOOKS, ...PILOT_HOOKS,
  slain(zone, victim, killer) {
    if (victim.kind === 'monster') noteBossDeath(zone, victim, killer?.name ?? '');
    else if (victim.kind === 'character') noteFall(zone, victim);
  },
  lostParty: raiseAtEntrance,
},
jobs: [
  { owner: 'realm', run: callRolls },
  { owner: 'realm', every: 1, run: runBrowser },
  { owner: 'realm', every: 1, run: expelIntruders },
  { owner: 'realm', every: 1, run: releaseCopies },
],
messages: {
  character: {
    barred: (zone, { id }, { refusal }) => zone.notices.push({ type: 'barred', to: id, refusal }),
    'roll-call': ({ outbox, tick }, { id, life, fightingUntil }) => outbox.messages.push({ type: 'readiness', from: id, ready: life === 'alive' && tick >= fightingUntil }),
  },
  realm: { enter: askToEnter, 'boss-slain': noteBossSlain, readiness: noteReadiness },
},
views: { self: (zone) => ({ instance: progressOf(zone), nextPack: nextPackIn(zone) }), realmSelf: instanceView },
concerns: [{ before: 'travel', concern: delve }],
notices: INSTANCE_NOTICES,
queries: { progress: ({ zone }) => progressOf(zone) },
reconcile: forgetCopies,
invariants: copyFaults,
chaos: CHAOS,
};
