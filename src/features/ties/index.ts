// Who knows whom, how well, and why.
import { z } from 'zod';
import { upFrom, withNewFields } from '../../kernel/slices.ts';
import { NEVER } from '../../kernel/time.ts';
import type { Feature } from '../../sim/feature.ts';
import { acquaintCohorts } from './bot/cohorts.ts';
import { TIE_NOTICES } from './bot/pilot.ts';
import { TIES_LINE } from './console.ts';
import { EFFECTS } from './deeds.ts';
import { approachesCommandSchema, TIE_EVENTS } from './protocol.ts';
import { setApproaches } from './realm/approaches.ts';
import { strengthNow } from './realm/lookup.ts';
import { noteClear, noteDesertion, noteWipe } from './realm/runs.ts';
import { forgetEverywhere, impress, sendAllTies } from './realm/ties.ts';
import { tieMemberSchema, tieMessageSchema, tieOrdersSchema, tieRealmSchema } from './state.ts';
import { TIE_ENTRIES } from './typed.ts';
import { ZONE_HOOKS } from './zone.ts';

const APPROACHABLE = { approachedAt: NEVER, wantsApproaches: true };

export { describeTie, isKindness } from './deeds.ts';
export { claimApproach, mayApproach } from './realm/approaches.ts';
export {
  chiefCauseOf,
  decidingTiesOf,
  hasGrudge,
  memoryOf,
  regardOf,
  strengthNow,
  tieOf,
  tieViewsOf,
} from './realm/lookup.ts';
export { impress, tieTogether } from './realm/ties.ts';
export type { Cause, Tie } from './state.ts';
export { reportDeed } from './zone.ts';

export const ties: Feature = {
  name: 'ties',
  version: 2,
  migrations: [
    {
      change: 'The realm owns ties. Those of bots have been made from their memories.',
      member: upFrom(z.looseObject({}), (old) => ({ ties: [], ...old, ...APPROACHABLE })),
      realm: withNewFields({ wipes: [] }),
      orders: withNewFields({ tie: null }),
    },
  ],
  dependsOn: ['friends', 'parties', 'instances'],
  state: {
    member: { schema: tieMemberSchema, initial: () => ({ ties: [], ...APPROACHABLE }) },
    realm: { schema: tieRealmSchema, initial: () => ({ wipes: [] }) },
    orders: { schema: tieOrdersSchema, initial: () => ({ tie: null }) },
  },
  schemas: { commands: approachesCommandSchema, messages: tieMessageSchema },
  typed: TIE_ENTRIES,
  events: TIE_EVENTS,
  requests: { approaches: setApproaches },
  on: {
    ...ZONE_HOOKS,
    impressed: (bot, by, deed) => bot.tellPlanner({ type: 'impressed', bot: bot.self.id, by, deed }),
    loggedIn: sendAllTies,
    deleted: forgetEverywhere,
    copyCleared: noteClear,
    parting: noteDesertion,
    recruited: acquaintCohorts,
    isAttached: (realm, member) => member.ties.some((tie) => !realm.isBot(tie.id) && strengthNow(realm, tie) !== 0),
  },
  messages: {
    character: {
      ties: (zone, { id }, { known, forgotten }) => zone.notices.push({ type: 'ties', to: id, known, forgotten }),
    },
    realm: {
      deed(realm, { by, to, cause }) {
        for (const holder of to) impress(realm, holder, by, cause);
      },
      wiped: noteWipe,
    },
    planner: {
      impressed(planner, bot, { by, deed }) {
        impress(planner.realm, bot.id, by, { deed });
        // Another bot would tell of its own side, and a person cannot.
        if (EFFECTS[deed].isShared && !planner.get(by)) impress(planner.realm, by, bot.id, { deed });
      },
    },
  },
  views: { realmSelf: (_realm, { wantsApproaches }) => ({ approaches: wantsApproaches }) },
  notices: TIE_NOTICES,
  consoleLines: [TIES_LINE],
  invariants: ({ realm: { members } }) => {
    const ids = new Set(members.map(({ summary }) => summary.id));
    const strays = members.filter((member) => member.ties.some(({ id }) => !ids.has(id) || id === member.summary.id));
    return strays.map(({ summary }) => `${summary.name} has a tie to nobody else.`);
  },
  chaos: { commands: { approaches: (pick) => ({ type: 'approaches', on: pick.flag() }) } },
};
