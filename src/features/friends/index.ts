// Lists of friends and of the ignored, and who is online.
import type { Feature } from '../../sim/feature.ts';
import { CHAOS } from './chaos.ts';
import { CONTACT_REFUSALS, contactCommandSchema } from './protocol.ts';
import { keepContact, REALM_HOOKS } from './realm.ts';
import { contactMemberSchema } from './state.ts';
import { CONTACT_ENTRIES } from './typed.ts';
import { contactsOf } from './views.ts';

export { isIgnoring } from './realm.ts';
export { personView, whoIsOnline } from './views.ts';

export const friends: Feature = {
  name: 'friends',
  version: 1,
  state: {
    member: {
      schema: contactMemberSchema,
      initial: () => ({ friends: [], ignored: [] }),
      journalled: ['friends', 'ignored'],
    },
  },
  schemas: { commands: contactCommandSchema },
  typed: CONTACT_ENTRIES,
  refusals: CONTACT_REFUSALS,
  requests: { befriend: keepContact, ignore: keepContact },
  on: REALM_HOOKS,
  views: { realm: (world, viewer) => ({ contacts: contactsOf(world, viewer) }) },
  holdings: {
    reinstate({ people, translate }) {
      for (const {
        person: { member },
        recorded,
      } of people) {
        if (!recorded) continue;
        member.friends = translate(recorded.member.friends);
        member.ignored = translate(recorded.member.ignored);
      }
    },
  },
  chaos: CHAOS,
};
