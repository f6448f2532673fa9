// A side's plan, and the squads that carry it out.

import { z } from 'zod';
import type { Point } from '../../../kernel/geometry.ts';
import { pointSchema } from '../../../kernel/schemas.ts';
import type { Side } from './sides.ts';
import { sideSchema } from './sides.ts';

export const ATTACK_PLANS = ['rush', 'split', 'feint', 'statues', 'barrage', 'lurk'] as const;
export const DEFENCE_PLANS = ['hold', 'sally', 'depth', 'reserve'] as const;
export const PLANS = [...ATTACK_PLANS, ...DEFENCE_PLANS] as const;
export type AttackPlan = (typeof ATTACK_PLANS)[number];
export type DefencePlan = (typeof DEFENCE_PLANS)[number];
export type Plan = (typeof PLANS)[number];

/** The first is the one that it has until its commander chooses. */
export function plansOf(side: Side): readonly [Plan, ...Plan[]] {
  return side === 'Defense' ? DEFENCE_PLANS : ATTACK_PLANS;
}

/** What a commander can give as its reason for a plan. */
export const COMMANDERS_REASONS = [
  'chosen',
  'worked-before',
  'next-wall',
  'stalled',
  'outflanked',
  'pressed',
  'ally',
] as const;
export type CommandersReason = (typeof COMMANDERS_REASONS)[number];
export const PLAN_REASONS = ['default', 'operator', ...COMMANDERS_REASONS] as const;
export type PlanReason = (typeof PLAN_REASONS)[number];

export const BATTLE_ORDERS = ['attack', 'defend', 'wait'] as const;

/** What a commander wants of its side, or of one squad. The rules only pass it on; bots obey it. */
export const battleOrderSchema = pointSchema.extend({
  order: z.enum(BATTLE_ORDERS),
  by: z.string(),
});

export type BattleOrder = z.output<typeof battleOrderSchema>;

export const JOBS = [
  /** Break it. */
  'gate',
  'statue',
  /** Stand behind the gate. */
  'brace',
  /** Fight whoever comes near the place. */
  'guard',
  /** Go after those who were seen there. */
  'hunt',
  /** Keep out of the fight. */
  'wait',
  'scout',
  /** Fire or load the machine that stands there. */
  'machine',
  /** Fight for the switches and the crown. */
  'throne',
] as const;
export type JobKind = (typeof JOBS)[number];

/** `number` is that of the gate or statue that it is about, or 0. */
export const jobSchema = pointSchema.extend({ kind: z.enum(JOBS), number: z.number() });

export type Job = z.output<typeof jobSchema>;

/** Fighters who stood together, and the tick at which they were seen. */
export const groupSchema = pointSchema.extend({ side: sideSchema, count: z.number(), at: z.number() });

export type Group = z.output<typeof groupSchema>;

export interface SquadView {
  /** From 1. */
  number: number;
  size: number;
  alive: number;
  /** Where its leader is, or null while all are dead. */
  at: Point | null;
  job: Job;
  /** It comes before the side's order, and both come before the job. */
  order: BattleOrder | null;
}

/** What a side's fighters on the castle's map know of it. */
export interface ArmyView {
  plan: Plan;
  reason: PlanReason;
  /** Whether the operator holds the side to this plan. */
  held: boolean;
  /** Whether the viewer may choose plans, give orders and make truces. */
  commands: boolean;
  squads: SquadView[];
  /** The viewer's squad, with its members' names. */
  own: { number: number; members: string[] } | null;
  /** Other sides' fighters, as the side last saw them. */
  seen: Group[];
  truces: Side[];
  /** The sides to which it has offered a truce, and those that have offered it one. */
  offersMade: Side[];
  offersReceived: Side[];
}

export type ArmyEvent =
  /** For that side alone. */
  | { type: 'SIEGE_PLAN'; actor: string; side: Side; plan: Plan; reason: PlanReason }
  /** For both sides. A truce is `betrayed` if it is ended while the throne room is still barred. */
  | { type: 'SIEGE_TRUCE'; actor: string; side: Side; other: Side; change: 'offered' | 'made' | 'ended' | 'betrayed' };
