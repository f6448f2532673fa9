// What bots do for those whom they like.

import { withNewFields } from '../../kernel/slices.ts';
import type { MemberFields } from '../../sim/extensions.ts';
import type { Feature } from '../../sim/feature.ts';
import { isWaitingForPerson, keepPace } from './pace.ts';
import { companionMemberSchema } from './state.ts';
import { approachPeople, LOOKS_EVERY_SECONDS, noteReturn } from './welcome.ts';

const newFields = (): Pick<MemberFields, 'welcome' | 'askedAlongAt'> => ({ welcome: null, askedAlongAt: 0 });

export const companions: Feature = {
  name: 'companions',
  version: 2,
  migrations: [{ change: 'Bots welcome people, and ask them along.', member: withNewFields(newFields()) }],
  dependsOn: ['chat', 'parties', 'ties', 'groups', 'appointments'],
  state: { member: { schema: companionMemberSchema, initial: newFields } },
  on: { loggedIn: noteReturn, overrideBlock: keepPace, isHoldingBack: isWaitingForPerson },
  jobs: [{ owner: 'planner', every: LOOKS_EVERY_SECONDS, offset: 19, run: approachPeople }],
};
