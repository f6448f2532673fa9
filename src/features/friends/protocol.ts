import { z } from 'zod';
import { nameField } from '../../protocol/fields.ts';
import type { PersonView } from '../../protocol/people.ts';

export interface ContactsView {
  friends: PersonView[];
  ignored: string[];
}

export const contactCommandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('befriend'), name: nameField, on: z.boolean() }),
  z.strictObject({ type: z.literal('ignore'), name: nameField, on: z.boolean() }),
]);

export const CONTACT_REFUSALS = {
  ignored: 'They are ignoring you.',
  'list-full': 'That list is full.',
  'not-listed': 'They are not on that list.',
} as const;

declare module '../../protocol/extensions.ts' {
  interface Commands {
    friends: z.output<typeof contactCommandSchema>;
  }
  interface Refusals {
    friends: keyof typeof CONTACT_REFUSALS;
  }
  interface ViewFields {
    contacts: ContactsView | null;
  }
}
