import { z } from 'zod';
import { hazardViewSchema } from './protocol.ts';

const hazardSchema = hazardViewSchema.extend({ strength: z.number(), aura: z.string().nullable() });
export type Hazard = z.output<typeof hazardSchema>;

export const bossZoneSchema = z.strictObject({
  hazards: z.array(hazardSchema),
  /** The phase that each boss has last announced. */
  bossPhases: z.array(z.strictObject({ boss: z.number(), phase: z.number() })),
});

export const bossSharedSchema = z.strictObject({
  /** The bosses here that a bot has explained, and after how many wipes. */
  explained: z.array(z.strictObject({ boss: z.number(), wipes: z.number() })),
});

declare module '../../sim/extensions.ts' {
  interface ZoneFields extends z.output<typeof bossZoneSchema> {}
  interface SharedFields extends z.output<typeof bossSharedSchema> {}
  interface Concerns {
    bosses: 'hazard';
  }
  interface Notices {
    bosses: { type: 'hazard'; to: number };
  }
}
