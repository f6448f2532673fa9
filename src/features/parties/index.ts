// Parties and raids: invitations, leaders and their orders, and how bots fight beside their party.

import { NEVER } from '../../kernel/time.ts';
import { NOBODY } from '../../protocol/bodies.ts';
import type { Feature } from '../../sim/feature.ts';
import { assist, tend } from './bot/assist.ts';
import { PARTY_NOTICES, PILOT_HOOKS } from './bot/hooks.ts';
import { partyOrdersSchema, partyPilotSchema } from './bot/state.ts';
import { CHAOS } from './chaos.ts';
import { partyFaults } from './invariants.ts';
import { MIGRATIONS } from './migrations.ts';
import {
  PARTY_EVENTS,
  PARTY_REFUSALS,
  partyCharacterSchema,
  partyCommandSchema,
  partyMessageSchema,
} from './protocol.ts';
import { REALM_HOOKS } from './realm/hooks.ts';
import { expireInvitations } from './realm/invitations.ts';
import { noteActivity } from './realm/membership.ts';
import { PARTY_REQUESTS } from './realm/requests.ts';
import { renewCards } from './reconcile.ts';
import { NO_PARTY, partyMemberSchema, partyRealmSchema } from './state.ts';
import { PARTY_ENTRIES } from './typed.ts';
import { partyByNames, partyView } from './views.ts';
import { PartyCardIndex } from './zone/card-index.ts';
import { afk, partyZoneSchema, reportLeaders, takePartyNews } from './zone/cards.ts';

export { answerOffer, reasonToDecline, wordsOfDecline } from './bot/invitations.ts';
export { chosenGuideOf, isToldToStay, isUnderPerson, orderFor, partySeenBy } from './bot/leading.ts';
export { answerTo } from './bot/membership.ts';
export {
  invitationsFrom,
  invitationTo,
  refusalForInviting,
  seatsTaken,
  withdrawInvitations,
} from './realm/invitations.ts';
export { groupOf, leaderOf, partyOf } from './realm/lookup.ts';
export { foundParty, join, part } from './realm/membership.ts';
export { NO_PARTY, type Party } from './state.ts';
export { partyByNames } from './views.ts';

export const parties: Feature = {
  name: 'parties',
  version: 2,
  migrations: MIGRATIONS,
  dependsOn: ['friends', 'chat'],
  state: {
    character: { schema: partyCharacterSchema, initial: () => ({ afkSince: NEVER, reportedAt: 0 }) },
    member: { schema: partyMemberSchema, initial: () => ({ party: NO_PARTY, afkSince: NEVER }) },
    realm: { schema: partyRealmSchema, initial: () => ({ nextParty: 1, parties: [], invitations: [] }) },
    zone: { schema: partyZoneSchema, initial: ({ old }) => ({ parties: old?.parties ?? [] }) },
    bot: { schema: partyPilotSchema, initial: () => ({ belonging: null, ownOrder: null, invitation: null }) },
    orders: { schema: partyOrdersSchema, initial: () => ({ leaving: null, walkOut: false, expects: NOBODY }) },
  },
  schemas: { commands: partyCommandSchema, messages: partyMessageSchema },
  typed: PARTY_ENTRIES,
  refusals: PARTY_REFUSALS,
  events: PARTY_EVENTS,
  commands: { afk },
  requests: PARTY_REQUESTS,
  on: {
    ...REALM_HOOKS,
    ...PILOT_HOOKS,
    zoneParts: (_content, state) => ({ parties: new PartyCardIndex(state.parties) }),
    teamOf: ({ parties }, id) => parties.of(id),
    spoke(zone, { id }, { channel }) {
      if (channel === 'sucheNachGruppe') zone.outbox.messages.push({ type: 'called', from: id });
    },
    inspection: (realm, { summary }) => ({ party: partyByNames(realm, summary.id) }),
    reconciled: renewCards,
  },
  jobs: [
    { owner: 'zone', every: 1, run: reportLeaders },
    { owner: 'realm', run: expireInvitations },
  ],
  messages: {
    character: {
      invited: (zone, { id }, { by, name, alive }) =>
        zone.notices.push({ type: 'invited', to: id, from: by, name, alive }),
    },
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
  concerns: [
    { before: 'answer', concern: tend },
    { before: 'answer', concern: assist },
  ],
  notices: PARTY_NOTICES,
  invariants: partyFaults,
  chaos: CHAOS,
};
