import { z } from 'zod';
import { goodsSchema } from '../../protocol/goods.ts';
import { subjectSchema } from './protocol.ts';

const letterSchema = z.strictObject({
  id: z.number(),
  sentAt: z.number(),
  /** The account is kept for `/report`, as the character may be deleted before the letter is read. */
  sender: z.strictObject({ id: z.number(), name: z.string(), account: z.string().nullable() }).nullable(),
  subject: subjectSchema.nullable(),
  text: z.string(),
  goods: goodsSchema,
});
export type Letter = z.output<typeof letterSchema>;

export const mailMemberSchema = z.strictObject({
  /** The oldest first. */
  mailbox: z.array(letterSchema),
});

export const mailRealmSchema = z.strictObject({ nextLetter: z.number() });

declare module '../../sim/extensions.ts' {
  interface MemberFields extends z.output<typeof mailMemberSchema> {}
  interface RealmFields extends z.output<typeof mailRealmSchema> {}
}
