import { z } from 'zod';
import { tieReasonSchema } from '../../sim/bots/acquaintances.ts';

/** What a bot has broken off its own business for. */
const passingSchema = z.strictObject({
  target: z.number(),
  /** The spell with which it helps. With null, it attacks. */
  ability: z.string().nullable(),
  reason: z.string(),
  tie: tieReasonSchema.nullable(),
  /** When it gives up. NEVER once its spell is under way. */
  until: z.number(),
});
export type Passing = z.output<typeof passingSchema>;

export const passingPilotSchema = z.strictObject({
  passing: passingSchema.nullable(),
  /** When it next looks at those around it. */
  passesAt: z.number(),
});

declare module '../../sim/extensions.ts' {
  interface PilotFields extends z.output<typeof passingPilotSchema> {}
  interface Concerns {
    passing: 'passing';
  }
}
