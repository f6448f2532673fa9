// The life of guilds: members who leave and say why, splits, feuds, and new masters.

import { withNewFields } from '../../kernel/slices.ts';
import type { Feature } from '../../sim/feature.ts';
import { NO_GUILD } from '../guilds/protocol.ts';
import { advanceDepartures } from './bot/departures.ts';
import { considerGuilds, shunsGuild } from './bot/loyalty.ts';
import { tendSuccessions } from './bot/succession.ts';
import { POLITICS_EVENTS } from './protocol.ts';
import { coolRivalries, foesOf, noteBetrayedTruce, noteKilling } from './realm/feuds.ts';
import {
  fortunesOf,
  noteBattle,
  noteEnd,
  noteFounding,
  noteNewMaster,
  noteRaid,
  noteWithdrawal,
} from './realm/fortunes.ts';
import { acquaintGuilds } from './realm/opening.ts';
import { politicsOrdersSchema, politicsPlannerSchema, politicsRealmSchema, politicsRecordSchema } from './state.ts';

export const politics: Feature = {
  name: 'politics',
  version: 2,
  migrations: [
    {
      change: 'Guilds have fortunes and rivals.',
      realm: withNewFields({ fortunes: {}, rivalries: [] }),
      planner: withNewFields({ departures: [] }),
      botRecord: withNewFields({ lastChange: null }),
      orders: withNewFields({ feuds: [] }),
    },
  ],
  dependsOn: ['chat', 'instances', 'ties', 'groups', 'guilds', 'siege', 'chronicle', 'appointments'],
  state: {
    realm: { schema: politicsRealmSchema, initial: () => ({ fortunes: {}, rivalries: [] }) },
    planner: { schema: politicsPlannerSchema, initial: () => ({ departures: [] }) },
    botRecord: { schema: politicsRecordSchema, initial: () => ({ lastChange: null }) },
    orders: { schema: politicsOrdersSchema, initial: () => ({ feuds: [] }) },
  },
  events: POLITICS_EVENTS,
  on: {
    founded: acquaintGuilds,
    battleDecided: noteBattle,
    truceBetrayed: noteBetrayedTruce,
    areInFeud: (realm, one, other) => foesOf(realm, one.id).includes(other.id),
    copyCleared: noteRaid,
    withdrawn: noteWithdrawal,
    masterChanged: noteNewMaster,
    guildFounded: noteFounding,
    disbanded: noteEnd,
    tieMoved: noteKilling,
    keepsOutOfSiege: (realm, guild) => fortunesOf(realm, guild).split !== null && realm.isBot(guild.master),
    shunsGuild,
    deciding({ realm }, _bot, { guild }, own) {
      if (guild !== NO_GUILD) own.feuds = foesOf(realm, guild);
    },
  },
  jobs: [
    { owner: 'realm', every: 3600, offset: 1789, run: coolRivalries },
    { owner: 'planner', every: 60, offset: 271, run: considerGuilds },
    { owner: 'planner', run: advanceDepartures },
    { owner: 'planner', every: 30, run: tendSuccessions },
  ],
};
