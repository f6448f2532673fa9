// Dungeons and raids: each group's own copy, lockouts, the dungeon browser, and how bots clear one.

import { NEVER } from '../../kernel/time.ts';
import type { Feature } from '../../sim/feature.ts';
import { delve, INSTANCE_NOTICES, PILOT_HOOKS } from './bot/dungeon-run.ts';
import { instancePilotSchema } from './bot/state.ts';
import { runBrowser } from './browser/matching.ts';
import { callRolls, noteReadiness } from './browser/offers.ts';
import { CHAOS } from './chaos.ts';
import { copyFaults } from './invariants.ts';
import { MIGRATIONS } from './migrations.ts';
import {
  bruiseSchema,
  INSTANCE_EVENTS,
  INSTANCE_REFUSALS,
  instanceCommandSchema,
  instanceMessageSchema,
} from './protocol.ts';
import { askToEnter } from './realm/admission.ts';
import { noteBossSlain, releaseCopies } from './realm/copies.ts';
import { INSTANCE_REQUESTS, REALM_HOOKS } from './realm/hooks.ts';
import { expelIntruders } from './realm/intruders.ts';
import { instanceView } from './realm/views.ts';
import { forgetCopies } from './reconcile.ts';
import { USUAL_WISH } from './rules.ts';
import { instanceMemberSchema, instanceRealmSchema } from './state.ts';
import { INSTANCE_ENTRIES } from './typed.ts';
import { exit, raiseAtEntrance } from './zone/exit.ts';
import { bruise, nextPackIn, noteBossDeath, noteFall, progressOf } from './zone/progress.ts';

export { guideOf } from './bot/guide.ts';
export { rangesAround } from './browser/level-range.ts';
export { wouldAdmit } from './browser/queue.ts';
export { copyAt } from './realm/copies.ts';
export type { QueueEntry } from './state.ts';

export const instances: Feature = {
  name: 'instances',
  version: 3,
  migrations: MIGRATIONS,
  dependsOn: ['parties', 'travel'],
  state: {
    member: {
      schema: instanceMemberSchema,
      initial: () => ({
        delving: { wish: { ...USUAL_WISH }, recent: [], enteredAt: NEVER, clearedAt: NEVER, carriedAt: NEVER },
      }),
    },
    realm: { schema: instanceRealmSchema, initial: () => ({ nextCopy: 1, copies: [], queue: [], offers: [] }) },
    bot: { schema: instancePilotSchema, initial: () => ({ delve: null, doneUntil: 0 }) },
  },
  schemas: { commands: instanceCommandSchema, internalCommands: bruiseSchema, messages: instanceMessageSchema },
  typed: INSTANCE_ENTRIES,
  refusals: INSTANCE_REFUSALS,
  events: INSTANCE_EVENTS,
  commands: { exit, bruise },
  requests: INSTANCE_REQUESTS,
  on: {
    ...REALM_HOOKS,
    ...PILOT_HOOKS,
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
      'roll-call': ({ outbox, tick }, { id, life, fightingUntil }) =>
        outbox.messages.push({ type: 'readiness', from: id, ready: life === 'alive' && tick >= fightingUntil }),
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
