// Parties and raids: invitations, leaders and their orders, and how bots fight beside their party.
import type { Feature } from '../../sim/feature.ts';
import { MIGRATIONS } from './migrations.ts';
import { partyCharacterSchema } from './protocol.ts';
import { NEVER } from '../../kernel/time.ts';
import { partyMemberSchema } from './state.ts';
import { NO_PARTY } from './state.ts';
import { partyRealmSchema } from './state.ts';
import { partyZoneSchema } from './zone/cards.ts';
import { partyPilotSchema } from './bot/state.ts';
import { partyOrdersSchema } from './bot/state.ts';
import { NOBODY } from '../../protocol/bodies.ts';
import { partyCommandSchema } from './protocol.ts';
import { partyMessageSchema } from './protocol.ts';
import { PARTY_ENTRIES } from './typed.ts';
import { PARTY_REFUSALS } from './protocol.ts';
import { afk } from './zone/cards.ts';
import { PARTY_REQUESTS } from './realm/requests.ts';
import { REALM_HOOKS } from './realm/hooks.ts';
import { PILOT_HOOKS } from './bot/hooks.ts';
import { PartyCardIndex } from './zone/card-index.ts';
import { partyByNames } from './views.ts';
import { renewCards } from './reconcile.ts';
import { reportLeaders } from './zone/cards.ts';
import { expireInvitations } from './realm/invitations.ts';
import { takePartyNews } from './zone/cards.ts';
import { noteActivity } from './realm/membership.ts';
import { partyView } from './views.ts';
import { tend } from './bot/assist.ts';
import { assist } from './bot/assist.ts';
import { PARTY_NOTICES } from './bot/hooks.ts';
import { partyFaults } from './invariants.ts';
import { CHAOS } from './chaos.ts';


export const parties: Feature = {
  name: 'parties',
version: 2, migrations: MIGRATIONS, dependsOn: ['friends', 'chat'],
state: {
  character: { schema: partyCharacterSchema, initial: () => ({ afkSince: NEVER, reportedAt: 0 }) },
  member: { schema: partyMemberSchema, initial: () => ({ party: NO_PARTY, afkSince: NEVER }) },
  realm: { schema: partyRealmSchema, initial: () => ({ nextParty: 1, parties: [], invitations: [] }) },
  zone: { schema: partyZoneSchema, initial: ({ old }) => ({ parties: old?.parties ?? [] }) },
  bot: { schema: partyPilotSchema, initial: () => ({ belonging: null, invitation: null }) },
  orders: { schema: partyOrdersSchema, initial: () => ({ leaving: null, walkOut: false, expects: NOBODY }) },
},
schemas: { commands: partyCommandSchema, messages: partyMessageSchema }, typed: PARTY_ENTRIES, refusals: PARTY_REFUSALS, events: PARTY_EVENTS,
commands: { afk }, requests: PARTY_REQUESTS,
on: {
  ...REALM_HOOKS, ...PILOT_HOOKS,
  zoneParts: (_content, state) => ({ parties: new PartyCardIndex(state.parties) }),
  teamOf: ({ parties }, id) => parties.of(id),
  spoke(zone, { id }, channel) {
    if (channel === 'sucheNachGruppe') zone.outbox.messages.push({ type: 'called', from: id });
  },
  inspection: (realm, { summary }) => ({ party: partyByNames(realm, summary.id) }),
  reconciled: renewCards,
},
jobs: [{ owner: 'zone', run: reportLeaders }, { owner: 'realm', run: expireInvitations }],
messages: {
  character: { invited: (zone, { id }, { by, name, alive }) => zone.notices.push({ type: 'invited', to: id, from: by, name, alive }) },
  zone: { 'party-card': takePartyNews },
  realm: {
    activity: noteActivity,
    called({ roster, tick }, { from }) {
      const member = roster.get(from);
      if (member) member.calledAt = tick;
    },
  },
},
views: { character: { afk: (_zone, { afkSince }) => afkSince !== NEVER }, realmSelf: partyView },
concerns: [{ before: 'answer', concern: tend }, { before: 'answer', concern: assist }],
notices: PARTY_NOTICES,
invariants: partyFaults,
chaos: CHAOS,
};
