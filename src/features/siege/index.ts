// The castle: its calendar, battle and taxes, and the bots' guilds that fight for it.

import './protocol.ts';
import { refused } from '../../protocol/refusals.ts';
import { reactSoon } from '../../sim/bots/pilot/perception.ts';
import type { Feature } from '../../sim/feature.ts';
import { changeTruce, choosePlan, giveOrder } from './army/commands.ts';
import { CHAOS } from './chaos.ts';
import { SIEGE_LINES } from './console.ts';
import { SIEGE_HOLDINGS, siegeHoldingSchema, structureRecords } from './holdings.ts';
import { blockingFaults, siegeFaults } from './invariants.ts';
import { MIGRATIONS } from './migrations.ts';
import { battle } from './pilot/battle.ts';
import { PILOT_HOOKS } from './pilot/hooks.ts';
import { awaitBattle } from './pilot/peacetime.ts';
import { siegeOrdersSchema, siegePilotSchema, siegePlannerSchema, siegeRecordSchema } from './pilot/state.ts';
import { PLANNER_HOOKS } from './planner/hooks.ts';
import { runSiegeJobs } from './planner/jobs.ts';
import { tellOfSiege } from './planner/replies.ts';
import { SIEGE_REFUSALS, siegeCommandSchema } from './protocol/commands.ts';
import { SIEGE_EVENTS } from './protocol/events.ts';
import { siegeInputSchema, siegeMessageSchema } from './protocol/messages.ts';
import { keepCalendar } from './realm/calendar.ts';
import { deliverFirstSiegeStatuses } from './realm/first-status.ts';
import { REALM_HOOKS, REALM_MESSAGES } from './realm/hooks.ts';
import { SIEGE_REQUESTS } from './realm/requests.ts';
import { stageSiege } from './realm/staging.ts';
import { sideOfMember } from './realm/status.ts';
import { siegeView } from './realm/views.ts';
import { firstSiegeStatus } from './rules/sides.ts';
import { newSiegeBook, siegeRealmSchema } from './state.ts';
import { SIEGE_ENTRIES } from './typed.ts';
import { sideOf } from './zone/allegiance.ts';
import { battlefieldOf } from './zone/battlefield.ts';
import { ZONE_HOOKS } from './zone/hooks.ts';
import { useLifeStone } from './zone/life-stones.ts';
import { takeSiegeNews, tendCastle } from './zone/lifecycle.ts';
import { fire } from './zone/machines.ts';
import { respawn } from './zone/moving.ts';
import { lever, operate } from './zone/operating.ts';
import { siegeZoneSchema } from './zone/state.ts';
import { newCastle } from './zone/structures.ts';
import { handInMark } from './zone/taxes.ts';
import { commission, listWorks } from './zone/upkeep.ts';
import { castleEntities, castleView, structureView } from './zone/view.ts';

export { structureRecords } from './holdings.ts';
export { holdsCastle } from './planner/call-up.ts';
export { guildSizingOf, unusedGuildName } from './planner/guild-building.ts';
export { findReport } from './realm/aftermath.ts';
export { collectShopTax, shopTaxFor } from './realm/shop-tax.ts';
export { type SiegeOverview, siegeOverview } from './report.ts';
export { sideOf } from './zone/allegiance.ts';

export const siege: Feature = {
  name: 'siege',
  version: 6,
  migrations: MIGRATIONS,
  dependsOn: ['chat', 'parties', 'travel', 'ties', 'groups', 'talk', 'guilds'],
  state: {
    realm: {
      schema: siegeRealmSchema,
      initial: () => ({ siege: newSiegeBook(), battles: { count: 0, fallen: [], lessons: [] } }),
    },
    zone: {
      schema: siegeZoneSchema,
      initial: ({ content: { siege }, map, spec, old }) => ({
        siegeStatus: spec.siegeStatus ?? firstSiegeStatus(),
        castle: siege?.map === map.id ? newCastle(siege, map, old?.castle ?? null) : null,
      }),
    },
    bot: { schema: siegePilotSchema, initial: () => ({ duesAt: 0, calledOut: '', review: null, shelledUntil: 0 }) },
    orders: { schema: siegeOrdersSchema, initial: () => ({ duty: null, guildLacks: [] }) },
    botRecord: { schema: siegeRecordSchema, initial: () => ({ keepsCastleUntil: 0 }) },
    planner: { schema: siegePlannerSchema, initial: () => ({ summons: '', courted: {} }) },
  },
  schemas: {
    commands: siegeCommandSchema,
    messages: siegeMessageSchema,
    inputs: siegeInputSchema,
    holdings: siegeHoldingSchema,
  },
  typed: SIEGE_ENTRIES,
  refusals: SIEGE_REFUSALS,
  events: SIEGE_EVENTS,
  commands: {
    'siege-mark': handInMark,
    'siege-order': giveOrder,
    'siege-plan': choosePlan,
    'siege-truce': changeTruce,
    lever,
    operate,
    fire,
    'castle-upgrade': commission,
    'castle-buy': commission,
    'castle-repair': commission,
    'castle-list': listWorks,
  },
  requests: SIEGE_REQUESTS,
  overrides: { release: respawn, use: useLifeStone },
  on: {
    ...ZONE_HOOKS,
    ...REALM_HOOKS,
    ...PILOT_HOOKS,
    ...PLANNER_HOOKS,
    prepareReply: tellOfSiege,
    created: deliverFirstSiegeStatuses,
    inspection: ({ state }, member) => ({ side: sideOfMember(state, member) }),
    goodsHeld: ({ siege }) => [{ zen: siege.treasury, items: [] }],
  },
  jobs: [
    { owner: 'zone', run: (zone) => zone.castle && tendCastle(zone, zone.castle) },
    { owner: 'realm', run: (realm) => realm.content.siege && keepCalendar(realm, realm.content.siege) },
    { owner: 'planner', every: 2, run: runSiegeJobs },
  ],
  messages: {
    zone: {
      'siege-status': takeSiegeNews,
      'castle-damage': takeSiegeNews,
      'castle-plan': takeSiegeNews,
      'castle-list': takeSiegeNews,
    },
    realm: REALM_MESSAGES,
  },
  views: {
    character: { side: sideOf },
    structure: (zone, structure) => (zone.castle ? structureView(zone, zone.castle, structure) : undefined),
    entities: (zone, viewer) => (zone.castle ? castleEntities(zone, zone.castle, viewer) : []),
    zone: (zone, viewer) => ({ castle: zone.castle && castleView(zone, zone.castle, viewer) }),
    realm: ({ coordinator }, viewer) => ({ siege: siegeView(coordinator.realm, viewer) }),
  },
  intents: [{ intent: 'siege', plan: awaitBattle }],
  concerns: [{ before: 'flee', concern: battle }],
  notices: { ordered: reactSoon },
  consoleLines: SIEGE_LINES,
  inputs: {
    siege({ realm }, { staging }, ticket) {
      const refusal = stageSiege(realm, staging, ticket);
      return refusal && refused(refusal);
    },
  },
  queries: {
    works: ({ zone }) => structureRecords(zone.state),
    battlefield: ({ zone }) => battlefieldOf(zone),
    terrainFaults: ({ zone }) => blockingFaults(zone),
  },
  holdings: SIEGE_HOLDINGS,
  invariants: (snapshot, { zones }) => [
    ...siegeFaults(snapshot),
    ...[...zones.askAll('terrainFaults', null).values()].flat(),
  ],
  chaos: CHAOS,
};
