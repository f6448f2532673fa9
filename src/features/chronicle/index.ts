// The realm's history, and the news that bots pass on.

import { withNewFields } from '../../kernel/slices.ts';
import type { RealmFields } from '../../sim/extensions.ts';
import type { Feature } from '../../sim/feature.ts';
import { lookForListener } from './bot/pilot.ts';
import { answerWithNews, complainToFriends, gossip } from './bot/telling.ts';
import { listLatest } from './pages.ts';
import { CHRONICLE_EVENTS, chronicleCommandSchema } from './protocol.ts';
import { noteClear, noteNotable } from './realm/feats.ts';
import { hearNews } from './realm/hearing.ts';
import { noteTie } from './realm/quarrels.ts';
import { forgetOldStories } from './realm/record.ts';
import { chronicleMemberSchema, chronicleMessageSchema, chroniclePilotSchema, chronicleRealmSchema } from './state.ts';
import { CHRONICLE_ENTRIES } from './typed.ts';
import { ZONE_HOOKS } from './zone.ts';

const newChronicle = (): Pick<RealmFields, 'chronicle'> => ({ chronicle: { nextEntry: 1, stories: [], firsts: {} } });

export { PAGE_SIZE, queryOf, readPage } from './pages.ts';
export { type Happening, isFreshKind, latestEntry, record, recordFirst } from './realm/record.ts';

export const chronicle: Feature = {
  name: 'chronicle',
  version: 2,
  migrations: [
    {
      change: 'There is a chronicle.',
      realm: withNewFields(newChronicle()),
      member: withNewFields({ missed: null }),
      bot: withNewFields({ gossipsAt: 0 }),
    },
  ],
  dependsOn: ['friends', 'chat', 'parties', 'instances', 'ties', 'talk', 'loot'],
  state: {
    realm: { schema: chronicleRealmSchema, initial: newChronicle },
    member: { schema: chronicleMemberSchema, initial: () => ({ missed: null }) },
    bot: { schema: chroniclePilotSchema, initial: () => ({ gossipsAt: 0 }) },
  },
  schemas: { commands: chronicleCommandSchema, messages: chronicleMessageSchema },
  typed: CHRONICLE_ENTRIES,
  events: CHRONICLE_EVENTS,
  requests: { chronicle: listLatest },
  on: {
    ...ZONE_HOOKS,
    copyCleared: noteClear,
    tieMoved: noteTie,
    loggedOut({ state }, member) {
      member.missed = { after: state.chronicle.nextEntry - 1, before: null };
    },
    loggedIn({ state }, { missed }) {
      if (missed) missed.before = state.chronicle.nextEntry;
    },
    deleted({ state }, { summary }) {
      delete state.chronicle.firsts[`dungeon of ${summary.id}`];
    },
    glancing: lookForListener,
    prepareReply: answerWithNews,
  },
  jobs: [
    { owner: 'realm', every: 600, offset: 31, run: forgetOldStories },
    { owner: 'planner', every: 30, offset: 113, run: complainToFriends },
  ],
  messages: { realm: { notable: noteNotable, 'news-told': hearNews }, planner: { gossip } },
  chaos: { commands: { chronicle: () => ({ type: 'chronicle' }) } },
};
