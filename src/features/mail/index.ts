// Letters with text, Zen and items, to anyone, online or not.
import { withNewFields } from '../../kernel/slices.ts';
import type { Feature } from '../../sim/feature.ts';
import { CHAOS } from './chaos.ts';
import { reconcileMail, reinstateMail } from './holdings.ts';
import type { LetterView } from './protocol.ts';
import { MAIL_EVENTS, MAIL_REFUSALS, mailCommandSchema, mailMessageSchema } from './protocol.ts';
import { acceptLetter, closeMailbox, OFFLINE_MESSAGES, REALM_MESSAGES } from './realm.ts';
import { mailMemberSchema, mailRealmSchema } from './state.ts';
import { MAIL_ENTRIES } from './typed.ts';
import { lettersOf, listMail } from './views.ts';
import { CHARACTER_MESSAGES, collectMail, sendLetter } from './zone.ts';

export { deliver, fileGoods, postGoods } from './delivery.ts';
export type { Letter } from './state.ts';

export const mail: Feature = {
  name: 'mail',
  version: 2,
  migrations: [
    {
      change: 'Everyone has a mailbox.',
      member: withNewFields({ mailbox: [] }),
      realm: withNewFields({ nextLetter: 1 }),
    },
  ],
  dependsOn: ['friends', 'chat'],
  state: {
    member: { schema: mailMemberSchema, initial: () => ({ mailbox: [] }), journalled: ['mailbox'] },
    realm: { schema: mailRealmSchema, initial: () => ({ nextLetter: 1 }) },
  },
  schemas: { commands: mailCommandSchema, messages: mailMessageSchema },
  typed: MAIL_ENTRIES,
  refusals: MAIL_REFUSALS,
  events: MAIL_EVENTS,
  commands: { 'mail-send': sendLetter, 'mail-take': collectMail },
  requests: { 'mail-send': acceptLetter, 'mail-list': listMail },
  on: {
    deleted: closeMailbox,
    goodsHeld: ({ members }) => members.flatMap(({ mailbox }) => mailbox.map(({ goods }) => goods)),
    inspection: (_realm, member) => ({ mail: lettersOf(member) }),
  },
  messages: { character: CHARACTER_MESSAGES, offline: OFFLINE_MESSAGES, realm: REALM_MESSAGES },
  views: { realm: (_world, viewer) => ({ mail: lettersOf(viewer) }) },
  holdings: { reinstate: reinstateMail },
  reconcile: reconcileMail,
  chaos: CHAOS,
};

declare module '../../sim/extensions.ts' {
  interface InspectionFields {
    mail: LetterView[];
  }
}
