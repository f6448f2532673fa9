// Guilds, their ranks, banks and alliances.
import type { Feature } from '../../sim/feature.ts';
import { guildCharacterSchema } from './protocol.ts';
import { guildMemberSchema } from './state.ts';
import { NO_GUILD } from './protocol.ts';
import { guildRealmSchema } from './state.ts';
import { guildCommandSchema } from './protocol.ts';
import { guildMessageSchema } from './protocol.ts';
import { guildInputSchema } from './protocol.ts';
import { guildHoldingSchema } from './holdings.ts';
import { GUILD_ENTRIES } from './typed.ts';
import { GUILD_REFUSALS } from './protocol.ts';
import { deposit } from './zone.ts';
import { withdrawGoods } from './zone.ts';
import { GUILD_REQUESTS } from './realm/requests.ts';
import { REALM_HOOKS } from './realm/hooks.ts';
import { badgeOf } from './realm/lookup.ts';
import { expireGuildInvitations } from './realm/requests.ts';
import { runGuildJobs } from './bot/jobs.ts';
import { changeBadge } from './zone.ts';
import { guildOfferView } from './realm/views.ts';
import { guildView } from './realm/views.ts';
import { GUILD_LINES } from './console.ts';
import { GUILD_INPUTS } from './realm/staging.ts';
import { GUILD_HOLDINGS } from './holdings.ts';
import { reconcileBanks } from './holdings.ts';
import { guildFaults } from './invariants.ts';
import { CHAOS } from './chaos.ts';


export const guilds: Feature = {
  name: 'guilds',
version: 2, migrations: [{ change: 'An offer of alliance may be ended, and an absent master replaced.' }], dependsOn: ['friends', 'chat', 'parties'],
state: {
  character: { schema: guildCharacterSchema, initial: () => ({ badge: null }) },
  member: { schema: guildMemberSchema, initial: () => ({ guild: NO_GUILD }) },
  realm: { schema: guildRealmSchema, initial: () => ({ nextGuild: 1, guilds: [], guildInvitations: [] }) },
},
schemas: { commands: guildCommandSchema, messages: guildMessageSchema, inputs: guildInputSchema, holdings: guildHoldingSchema }, typed: GUILD_ENTRIES, refusals: GUILD_REFUSALS, events: GUILD_EVENTS,
commands: { 'guild-deposit': deposit, 'guild-withdraw': withdrawGoods }, requests: GUILD_REQUESTS,
on: {
  ...REALM_HOOKS,
  resident: ({ state }, member) => ({ badge: badgeOf(state, member) }),
  inspection({ state }, member) {
    const badge = badgeOf(state, member);
    return { guild: badge && { name: badge.name, rank: badge.rank } };
  },
  goodsHeld: ({ guilds }) => guilds.map(({ bank }) => bank),
},
jobs: [{ owner: 'realm', run: expireGuildInvitations }, { owner: 'planner', every: 2, run: runGuildJobs }],
// A traveller gets its badge on the way.
messages: { character: { badge: changeBadge }, transient: ['badge'] },
views: {
  character: { guild: (_zone, { badge }) => badge?.name ?? null },
  realmSelf: (realm, { summary }) => ({ guildInvitation: guildOfferView(realm, summary.id) }),
  realm: ({ coordinator }, viewer) => ({ guild: guildView(coordinator.realm, viewer) }),
},
consoleLines: GUILD_LINES, inputs: GUILD_INPUTS,
holdings: GUILD_HOLDINGS, reconcile: reconcileBanks, invariants: guildFaults,
chaos: CHAOS,
};
