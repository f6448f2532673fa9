import { z } from 'zod';

export const contactMemberSchema = z.strictObject({
  friends: z.array(z.number()),
  /** Those whose words it does not hear, and who can neither whisper to it nor invite it. */
  ignored: z.array(z.number()),
});

declare module '../../sim/extensions.ts' {
  interface MemberFields extends z.output<typeof contactMemberSchema> {}
}
