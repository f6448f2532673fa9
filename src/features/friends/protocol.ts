import { z } from 'zod';
import { command, nameField } from '../../protocol/fields.ts';
import type { PersonView } from '../../protocol/people.ts';

export interface ContactsView {
  friends: PersonView[];
  ignored: string[];
}

export const contactCommandSchema = z.discriminatedUnion('type', [
  command('befriend', 'Puts someone on the list of friends, or with `on: false` takes them off.', {
    name: nameField,
    on: z.boolean(),
  }),
  command('ignore', 'Ignores someone, or with `on: false` no longer.', { name: nameField, on: z.boolean() }),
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
