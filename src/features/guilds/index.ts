// Guilds, their ranks, banks and alliances.
import type { Feature } from '../../sim/feature.ts';
import { runGuildJobs } from './bot/jobs.ts';
import { CHAOS } from './chaos.ts';
import { GUILD_LINES } from './console.ts';
import { GUILD_HOLDINGS, guildHoldingSchema, reconcileBanks } from './holdings.ts';
import { guildFaults } from './invariants.ts';
import {
  GUILD_EVENTS,
  GUILD_REFUSALS,
  guildCharacterSchema,
  guildCommandSchema,
  guildInputSchema,
  guildMessageSchema,
  NO_GUILD,
} from './protocol.ts';
import { REALM_HOOKS } from './realm/hooks.ts';
import { badgeOf } from './realm/lookup.ts';
import { expireGuildInvitations, GUILD_REQUESTS } from './realm/requests.ts';
import { GUILD_INPUTS } from './realm/staging.ts';
import { guildOfferView, guildView } from './realm/views.ts';
import { guildMemberSchema, guildRealmSchema } from './state.ts';
import { GUILD_ENTRIES } from './typed.ts';
import { changeBadge, deposit, withdrawGoods } from './zone.ts';

export { answerSuitors } from './bot/alliances.ts';
export { allianceOf, badgeOf, guildById, guildNamed, rankIn } from './realm/lookup.ts';
export { foundGuild, joinAlliance, joinGuild, setRank } from './realm/membership.ts';
export { asRank } from './realm/requests.ts';
export { mayTakeOver } from './realm/succession.ts';
export { guildViewNamed } from './realm/views.ts';
export type { Guild } from './state.ts';

export const guilds: Feature = {
  name: 'guilds',
  version: 2,
  migrations: [{ change: 'An offer of alliance may be ended, and an absent master replaced.' }],
  dependsOn: ['friends', 'chat', 'parties', 'ties'],
  state: {
    character: { schema: guildCharacterSchema, initial: () => ({ badge: null }) },
    member: { schema: guildMemberSchema, initial: () => ({ guild: NO_GUILD }) },
    realm: { schema: guildRealmSchema, initial: () => ({ nextGuild: 1, guilds: [], guildInvitations: [] }) },
  },
  schemas: {
    commands: guildCommandSchema,
    messages: guildMessageSchema,
    inputs: guildInputSchema,
    holdings: guildHoldingSchema,
  },
  typed: GUILD_ENTRIES,
  refusals: GUILD_REFUSALS,
  events: GUILD_EVENTS,
  commands: { 'guild-deposit': deposit, 'guild-withdraw': withdrawGoods },
  requests: GUILD_REQUESTS,
  on: {
    ...REALM_HOOKS,
    resident: ({ state }, member) => ({ badge: badgeOf(state, member) }),
    inspection({ state }, member) {
      const badge = badgeOf(state, member);
      return { guild: badge && { name: badge.name, rank: badge.rank } };
    },
    goodsHeld: ({ guilds }) => guilds.map(({ bank }) => bank),
  },
  jobs: [
    { owner: 'realm', run: expireGuildInvitations },
    { owner: 'planner', every: 2, run: runGuildJobs },
  ],
  // A traveller gets its badge on the way.
  messages: { character: { badge: changeBadge }, transient: ['badge'] },
  views: {
    character: { guild: (_zone, { badge }) => badge?.name ?? null },
    realmSelf: (realm, { summary }) => ({ guildInvitation: guildOfferView(realm, summary.id) }),
    realm: ({ coordinator }, viewer) => ({ guild: guildView(coordinator.realm, viewer) }),
  },
  consoleLines: GUILD_LINES,
  inputs: GUILD_INPUTS,
  holdings: GUILD_HOLDINGS,
  reconcile: reconcileBanks,
  invariants: guildFaults,
  chaos: CHAOS,
};
