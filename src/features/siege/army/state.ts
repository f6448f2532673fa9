import { z } from 'zod';
import { pointSchema } from '../../../kernel/schemas.ts';
import { NO_GUILD } from '../../guilds/protocol.ts';
import type { Plan } from '../protocol/army.ts';
import { battleOrderSchema, groupSchema, jobSchema, PLAN_REASONS, PLANS, plansOf } from '../protocol/army.ts';
import type { Side } from '../protocol/sides.ts';
import { SIDES, sideSchema } from '../protocol/sides.ts';

const squadSchema = z.strictObject({
  /** The first who is alive leads it. */
  members: z.array(z.number()),
  /** A large army spares one fighter for each of these. */
  detail: z.enum(['scout', 'gunner']).nullable(),
  job: jobSchema,
  order: battleOrderSchema.nullable(),
  /** As last reported: how many are alive, and where its leader is. */
  alive: z.number(),
  at: pointSchema.nullable(),
});

export type Squad = z.output<typeof squadSchema>;

/** How far a plan has got at one wall. */
const approachSchema = z.strictObject({
  wall: z.number(),
  /** The gate that it is about, and that of a feint's decoy; or 0. */
  gate: z.number(),
  decoy: z.number(),
  /** The tick since which it has been waiting for its next step, and whether it has taken that step. */
  waitingSince: z.number(),
  isCommitted: z.boolean(),
  /** The tick at which it began, and the attackers' progress by then. */
  since: z.number(),
  progress: z.number(),
});

export type Approach = z.output<typeof approachSchema>;

/** A side's fighters on the castle's map. */
export const armySchema = z.strictObject({
  /** The guild that leads it, and those who may command it. */
  guild: z.number(),
  commanders: z.array(z.number()),
  plan: z.enum(PLANS),
  reason: z.enum(PLAN_REASONS),
  /** The tick at which the plan was taken up, and the wall that was the front then. */
  chosenAt: z.number(),
  chosenFor: z.number(),
  approach: approachSchema.nullable(),
  squads: z.array(squadSchema),
  seen: z.array(groupSchema),
  truces: z.array(sideSchema),
  /** The sides to which it has offered one. */
  offers: z.array(sideSchema),
  /** Those that have betrayed a truce with it, and those that it has betrayed. */
  enemies: z.array(sideSchema),
});

export type Army = z.output<typeof armySchema>;

export function newArmy(side: Side, heldTo: Plan | undefined): Army {
  return {
    guild: NO_GUILD,
    commanders: [],
    plan: heldTo ?? plansOf(side)[0],
    reason: heldTo ? 'operator' : 'default',
    chosenAt: 0,
    chosenFor: -1,
    approach: null,
    squads: [],
    seen: [],
    truces: [],
    offers: [],
    enemies: [],
  };
}

export function armiesIn(armies: Partial<Record<Side, Army>>): [Side, Army][] {
  return SIDES.flatMap((side) => {
    const army = armies[side];
    return army ? [[side, army]] : [];
  });
}

export function squadOf({ squads }: Army, character: number): Squad | undefined {
  return squads.find(({ members }) => members.includes(character));
}

export function membersOf({ squads }: Army): number[] {
  return squads.flatMap(({ members }) => members);
}
