// Merges features into the tables that the tick uses, once, so that the tick pays nothing for there being many.

import type { Job } from '../kernel/hooks.ts';
import { hookListsOf } from '../kernel/hooks.ts';
import { ticks } from '../kernel/time.ts';
import { CORE_REFUSALS } from '../protocol/refusals.ts';
import type { Concern } from './bots/pilot/bot.ts';
import { CORE_CONCERNS } from './bots/pilot/concerns/core-concerns.ts';
import { CORE_STEPS } from './bots/pilot/errands/run.ts';
import { CORE_NOTICES } from './bots/pilot/perception.ts';
import { CORE_QUERIES } from './engine/placement/queries.ts';
import type { RealmViews, Rules } from './engine/rules.ts';
import type { EventHooks } from './events.ts';
import type { Feature, Hooks } from './feature.ts';
import { CORE_REALM_MESSAGES } from './realm/inbox.ts';
import { CORE_OFFLINE_MESSAGES } from './realm/offline.ts';
import type { Realm } from './realm/realm.ts';
import { finishCast } from './zone/combat/abilities.ts';
import { CORE_COMMANDS, CORE_MESSAGES } from './zone/commands/core-commands.ts';
import { BEHAVIOURS } from './zone/creatures/behaviours.ts';
import { CORE_MECHANICS } from './zone/creatures/mechanics.ts';
import type { CommandOverrides, ZoneViews } from './zone/rules.ts';
import type { Zone } from './zone/zone.ts';

/** The core's own entries in those tables. */
const CORE: Feature = {
  name: 'muster',
  version: 1,
  refusals: CORE_REFUSALS,
  commands: CORE_COMMANDS,
  tasks: { cast: finishCast },
  messages: { character: CORE_MESSAGES, realm: CORE_REALM_MESSAGES, offline: CORE_OFFLINE_MESSAGES },
  steps: CORE_STEPS,
  notices: CORE_NOTICES,
  behaviours: BEHAVIOURS,
  mechanics: CORE_MECHANICS,
  queries: CORE_QUERIES,
};

function checkOrder(features: readonly Feature[]): void {
  const earlier = new Set<string>();
  for (const { name, dependsOn = [] } of features) {
    const missing = dependsOn.find((other) => !earlier.has(other));
    if (missing) throw new Error(`The feature "${name}" depends on "${missing}", which must come before it.`);
    earlier.add(name);
  }
}

function concernsOf(features: readonly Feature[]): Concern[] {
  const concerns = [...CORE_CONCERNS];
  for (const { before, concern } of features.flatMap((feature) => feature.concerns ?? [])) {
    const index = concerns.findIndex(({ id }) => id === before);
    if (index < 0) throw new Error(`The concern "${concern.id}" is to come before "${before}", which does not exist.`);
    concerns.splice(index, 0, concern);
  }
  // In one shape, as each thought goes through them all.
  return concerns.map(({ id, doing, kind, expectsBlows, excuse, reason, act }) => ({
    id,
    doing,
    kind,
    expectsBlows,
    excuse,
    reason,
    act,
  }));
}

function jobOf<Owner>({
  every,
  offset = 0,
  run,
}: {
  every?: number;
  offset?: number;
  run(owner: Owner): void;
}): Job<Owner> {
  return { everyTicks: every === undefined ? 1 : Math.max(1, ticks(every)), offset, run };
}

/** Of two entries with one key, the later feature's counts. */
export function resolveFeatures(features: readonly Feature[]): Rules {
  checkOrder(features);
  const all = [CORE, ...features];
  const listed = <T>(part: (feature: Feature) => T | undefined): T[] =>
    all.map(part).filter((each) => each !== undefined);
  const merged = <T extends object>(part: (feature: Feature) => T | undefined): T => ({
    ...Object.assign({}, ...listed(part)),
  });
  const on = hookListsOf<Hooks & EventHooks<Zone | Realm>>(listed((feature) => feature.on));
  const views = hookListsOf<Omit<ZoneViews, 'character'> & RealmViews>(listed((feature) => feature.views));
  const jobs = listed((feature) => feature.jobs).flat();
  return {
    zone: {
      hooks: on,
      events: on,
      state: listed(({ state }) => state?.zone),
      commands: merged(({ commands }) => commands),
      overrides: hookListsOf<CommandOverrides>(listed(({ overrides }) => overrides)),
      textCommands: new Map(Object.entries(merged(({ textCommands }) => textCommands))),
      refusals: merged(({ refusals }) => refusals),
      tasks: merged(({ tasks }) => tasks),
      characterMessages: merged(({ messages }) => messages?.character),
      transientMessages: listed(({ messages }) => messages?.transient).flat(),
      zoneMessages: merged(({ messages }) => messages?.zone),
      jobs: jobs.flatMap((job) => (job.owner === 'zone' ? jobOf(job) : [])),
      views,
      characterFields: Object.entries(merged((feature) => feature.views?.character)),
      behaviours: new Map(Object.entries(merged(({ behaviours }) => behaviours))),
      effects: new Map(Object.entries(merged(({ effects }) => effects))),
      mechanics: new Map(Object.entries(merged(({ mechanics }) => mechanics))),
    },
    realm: {
      hooks: on,
      state: {
        realm: listed(({ state }) => state?.realm),
        member: listed(({ state }) => state?.member),
        character: listed(({ state }) => state?.character),
      },
      requests: merged(({ requests }) => requests),
      messages: merged(({ messages }) => messages?.realm),
      offlineMessages: merged(({ messages }) => messages?.offline),
      events: on,
      jobs: jobs.flatMap((job) => (job.owner === 'realm' ? jobOf(job) : [])),
    },
    pilot: {
      hooks: on,
      state: { pilot: listed(({ state }) => state?.bot), shared: listed(({ state }) => state?.zoneBots) },
      concerns: concernsOf(all),
      activities: [...listed(({ activities }) => activities), ...listed(({ intents }) => intents)].flat(),
      steps: merged(({ steps }) => steps),
      notices: merged(({ notices }) => notices),
    },
    planner: {
      hooks: on,
      state: {
        planner: listed(({ state }) => state?.planner),
        botRecord: listed(({ state }) => state?.botRecord),
        orders: listed(({ state }) => state?.orders),
      },
      reports: merged(({ messages }) => messages?.planner),
      jobs: jobs.flatMap((job) => (job.owner === 'planner' ? jobOf(job) : [])),
    },
    hooks: on,
    views,
    inputs: merged(({ inputs }) => inputs),
    queries: merged(({ queries }) => queries),
    holdings: listed(({ holdings }) => holdings),
    reconcile: listed(({ reconcile }) => reconcile),
    invariants: listed(({ invariants }) => invariants),
  };
}
