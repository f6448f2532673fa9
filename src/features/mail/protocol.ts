import { z } from 'zod';
import { command, goodsFields, MAX_CHAT_LENGTH, nameField } from '../../protocol/fields.ts';
import { type Goods, goodsSchema } from '../../protocol/goods.ts';
import { ticketSchema } from '../../protocol/messages.ts';

/** Letters from other characters. The realm's own do not count, so no sale is ever refused for a full mailbox. */
export const MAILBOX_LETTERS = 50;
/** So that nobody can fill another's mailbox alone. */
export const LETTERS_PER_SENDER = 20;

/** Why the realm sends goods. `count` is the pieces of `item` that were sold, bought, or left over from an order. */
export const subjectSchema = z.strictObject({
  reason: z.enum(['sold', 'bought', 'unfilled', 'returned']),
  item: z.string().nullable(),
  count: z.number(),
});
export type Subject = z.output<typeof subjectSchema>;

/** It has either a `sender` or a `subject`. */
export interface LetterView {
  id: number;
  /** By the realm's clock. */
  sentAt: number;
  sender: string | null;
  subject: Subject | null;
  text: string;
  goods: Goods;
}

export const mailCommandSchema = z.discriminatedUnion('type', [
  command('mail-send', 'Sends a letter with text, Zen or items, from a market square.', {
    name: nameField,
    text: z.string().max(MAX_CHAT_LENGTH),
    ...goodsFields,
  }),
  command('mail-take', 'Takes all that fits from the mailbox, at a market square. Emptied letters are removed.', {
    letter: z.int().positive().nullable().describe('The `id` of one letter, or null for all.'),
  }),
  command('mail-list', "Gives one's letters as text.", {}),
]);

export const mailMessageSchema = z.discriminatedUnion('type', [
  /** Into the bag of someone who is at a market. Otherwise it comes back as `post`. */
  z.strictObject({
    type: z.literal('delivery'),
    who: z.number(),
    goods: goodsSchema,
    subject: subjectSchema,
    ticket: ticketSchema,
  }),
  z.strictObject({ type: z.literal('post'), to: z.number(), goods: goodsSchema, subject: subjectSchema }),
  /** `carried` are the kinds of item in the bag, by which the realm knows what fits. */
  z.strictObject({
    type: z.literal('mail-collection'),
    from: z.number(),
    letter: z.number().nullable(),
    carried: z.array(z.string()),
    ticket: ticketSchema,
  }),
  z.strictObject({ type: z.literal('new-mail'), who: z.number(), sender: z.string().nullable(), ticket: z.null() }),
]);

export type MailEvent =
  | ({ type: 'MAIL_SENT'; actor: string; target: string } & Goods)
  /** `sender` is null for the realm's own mail. */
  | { type: 'MAIL_ARRIVED'; actor: string; sender: string | null }
  /** A letter with text has been taken out of the mailbox. */
  | { type: 'MAIL_READ'; actor: string; sender: string; text: string };

export const MAIL_EVENTS: readonly MailEvent['type'][] = ['MAIL_SENT', 'MAIL_ARRIVED', 'MAIL_READ'];

export const MAIL_REFUSALS = {
  'mailbox-full': 'Their mailbox takes no more letters from you until they have emptied it.',
  'own-mailbox': 'You cannot write to yourself. Your vault keeps things for you.',
  'no-mail': 'There is no such mail for you.',
} as const;

declare module '../../protocol/extensions.ts' {
  interface Commands {
    mail: z.output<typeof mailCommandSchema>;
  }
  interface Messages {
    mail: z.output<typeof mailMessageSchema>;
  }
  interface Events {
    mail: MailEvent;
  }
  interface Refusals {
    mail: keyof typeof MAIL_REFUSALS;
  }
  interface ViewFields {
    mail: LetterView[];
  }
}
