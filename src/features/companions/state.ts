import { z } from 'zod';

export const companionMemberSchema = z.strictObject({
  /** The friend who is about to greet it after its login, and at which tick. */
  welcome: z.strictObject({ by: z.number(), at: z.number() }).nullable(),
  /** The tick before which no friend asks it along. */
  askedAlongAt: z.number(),
});

declare module '../../sim/extensions.ts' {
  interface MemberFields extends z.output<typeof companionMemberSchema> {}
}
