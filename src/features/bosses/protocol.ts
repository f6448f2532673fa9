import { z } from 'zod';
import { HAZARDS } from '../../content/schema/creatures.ts';
import { pointSchema } from '../../kernel/schemas.ts';

/** What a boss is about to do, and the group must answer. Times are ticks. */
export const hazardViewSchema = pointSchema.extend({
  id: z.number(),
  kind: z.enum(HAZARDS),
  boss: z.number(),
  /** The character that it is on, or NOBODY. `x` and `y` follow that character. */
  bearer: z.number(),
  /** In tiles, or 0 if it has no ring. */
  radius: z.number(),
  /** For `soak`, those who must stand in it. For `interrupt`, the interrupts still needed. For `swap`, the stacks. */
  needs: z.number(),
  /** For `hide`: what has fallen from the roof, and gives cover. */
  boulders: z.array(pointSchema),
  starts: z.number(),
  /** When it strikes. `pool`, `kite` and `hold-fire` then strike each second, until it `ends`. */
  strikes: z.number(),
  ends: z.number(),
});
export type HazardView = z.output<typeof hazardViewSchema>;

export type BossEvent =
  /** `actor` is the boss's name, and `targets` are the characters that the mechanic is on. */
  | { type: 'BOSS_MECHANIC'; actor: string; mechanic: HazardView['kind']; targets: string[] }
  /** `text` is what it calls out, as the pack has it. */
  | { type: 'BOSS_PHASE'; actor: string; phase: number; text: string };

export const BOSS_EVENTS: readonly BossEvent['type'][] = ['BOSS_MECHANIC', 'BOSS_PHASE'];

declare module '../../protocol/extensions.ts' {
  interface Events {
    bosses: BossEvent;
  }
  interface SelfViewFields {
    hazards: HazardView[];
  }
}
