import { z } from 'zod';
import type { Area, Point } from '../../kernel/geometry.ts';
import { parseDuration } from '../../kernel/time.ts';
import { FITTING_LOOKS, STRUCTURE_LOOKS } from '../looks.ts';
import { MAX_MAP_SIDE } from '../world-map.ts';
import { guildName, id, label, level, oneOfOrAdded, share } from './common.ts';
import { dropSchema } from './items.ts';

/** In order. A state's place in the list is its code. */
export const SIEGE_STATES = [
  'Idle1',
  'RegisterGuild',
  'Idle2',
  'RegisterMark',
  'Idle3',
  'Notify',
  'Ready',
  'Start',
  'End',
  'EndCycle',
] as const;
export type SiegeState = (typeof SIEGE_STATES)[number];

/** The structures that are kept from siege to siege. */
export const WORKS = ['gate', 'statue'] as const;
export type WorkKind = (typeof WORKS)[number];

export const UPGRADES = ['defense', 'life', 'regen'] as const;
export type Upgrade = (typeof UPGRADES)[number];

export const STRUCTURE_BEHAVIOURS = ['barrier', 'guardian', 'life-stone', 'inert'] as const;
export type StructureBehaviourId = (typeof STRUCTURE_BEHAVIOURS)[number];

export const FITTING_BEHAVIOURS = ['crown', 'switch', 'lever', 'machine', 'passage', 'inert'] as const;
export type FittingBehaviourId = (typeof FITTING_BEHAVIOURS)[number];

const coordinate = z
  .int()
  .min(0)
  .max(MAX_MAP_SIDE - 1);
const point = z
  .tuple([coordinate, coordinate], 'must be a tile, written [x, y]')
  .transform(([x, y]): Point => ({ x, y }));

function areaOf(number: z.ZodNumber): z.ZodType<Area> {
  return z
    .tuple([number, number, number, number], 'must be a rectangle, written [x1, y1, x2, y2]')
    .refine(([x1, y1, x2, y2]) => x1 <= x2 && y1 <= y2, 'the lower corner must come first')
    .transform(([x1, y1, x2, y2]): Area => ({ x1, y1, x2, y2 }));
}
const area = areaOf(coordinate);
const zen = z.int().min(0);
const seconds = z.number().min(0);
const tiles = z.int().min(0).max(24);

/** Read as milliseconds. */
const duration = z
  .string()
  .refine((text) => parseDuration(text) !== null, 'must be a duration such as 90s, 10m or 2h')
  .transform((text) => Math.round(1000 * (parseDuration(text) ?? 0)));

const scheduleSchema = z.strictObject({
  /** When any one battle starts, on the realm's clock. */
  battleAt: z
    .string()
    .regex(/^\d{4}-\d\d-\d\dT\d\d:\d\dZ$/, 'must be a time such as 2027-01-04T20:00Z')
    .transform((text) => Date.parse(text))
    .refine((clock) => !Number.isNaN(clock), 'is not on the calendar'),
  /** Together they make a cycle. */
  lasts: z.record(z.enum(SIEGE_STATES), duration).refine(({ Start }) => Start > 0, 'Start must take some time'),
});
export type Schedule = z.output<typeof scheduleSchema>;

/** From level 0 up. The price is that of the step up to the level. */
const ladderOf = (least: number): z.ZodArray<z.ZodType<Rung>> =>
  z.array(z.strictObject({ value: z.int().min(least), zen: zen.default(0), jewels: zen.default(0) }));
export interface Rung {
  value: number;
  zen: number;
  jewels: number;
}

const structureBasics = { name: label, look: z.enum(STRUCTURE_LOOKS), behaviour: oneOfOrAdded(STRUCTURE_BEHAVIOURS) };

const workSchema = z.strictObject({
  ...structureBasics,
  /** The tiles that it takes up, counted from its post. */
  footprint: areaOf(z.int().min(-8).max(8)).prefault([0, 0, 0, 0]),
  /** The first is number 1. */
  posts: z.array(point),
  price: zen,
  repair: z.strictObject({ perHealth: zen, perDefenseLevel: zen, perRegenLevel: zen.default(0) }),
  defense: ladderOf(0).min(1),
  life: ladderOf(1).min(1),
  /** Percent of its greatest health. With none, it cannot regenerate. */
  regen: ladderOf(0).default([]),
});
export type Work = z.output<typeof workSchema>;

const fittingSchema = z.strictObject({
  name: label,
  look: z.enum(FITTING_LOOKS),
  behaviour: oneOfOrAdded(FITTING_BEHAVIOURS),
  /** How near one must be to use or hold it, along each axis. */
  reach: tiles.default(3),
  for: z.enum(['defenders', 'attackers', 'anyone']).default('anyone'),
  /** A passage that takes whoever comes within reach. */
  walkIn: z.boolean().default(false),
  /** The statue that keeps attackers out of a passage while it stands. */
  barredBy: z.int().min(1).nullable().default(null),
  /** Where a machine can aim. */
  targets: z.array(area).default([]),
  /** The first is number 1. A lever works the gate of its number; a passage leads `to`. */
  posts: z.array(z.strictObject({ at: point, facing: z.int().min(0).max(7).default(1), to: point.optional() })),
});
export type FittingKind = z.output<typeof fittingSchema>;

const healing = { healTiles: tiles, healShare: share };

/** docs/siege.md explains each field. */
export const siegeSchema = z.strictObject({
  map: id,
  schedule: id,
  schedules: z.record(id, scheduleSchema),
  notices: z.strictObject({
    every: z.partialRecord(z.enum(SIEGE_STATES), duration),
    beforeStart: z.array(duration),
  }),
  registration: z.strictObject({
    level,
    members: z.int().min(1),
    mark: id,
    pointsPerMark: z.int().min(0),
    levelsPerPoint: z.int().min(1),
  }),
  jewel: id,
  /** From the outermost in. A gate belongs to the wall of the ward that it stands in. */
  wards: z.array(z.strictObject({ name: label, area, respawn: area })).min(1),
  throneRoom: area,
  camp: area,
  respawnSeconds: z.strictObject({ defenders: seconds, attackers: seconds }),
  /** A blow does `share` of its strength to a structure, and half of that at a defense of `halvingDefense`. */
  blows: z.strictObject({ share: z.number().positive(), halvingDefense: z.number().positive() }),
  gate: workSchema,
  statue: workSchema,
  guardian: z.strictObject({ regenSeconds: z.number().min(1), ...healing }),
  lifeStone: z.strictObject({
    ...structureBasics,
    ...healing,
    item: id,
    health: z.int().min(1),
    stages: z.int().min(0),
    stageSeconds: z.number().min(1),
  }),
  fittings: z.record(id, fittingSchema),
  crownSeconds: z.number().positive(),
  shots: z.strictObject({ flightSeconds: z.number().min(0.1), hitTiles: tiles, warnTiles: tiles }),
  auditSeconds: z.number().min(1),
  sightingSeconds: z.number().min(1),
  taxes: z.strictObject({ mostPercent: z.int().min(0).max(100), mostFee: zen, feeStep: z.int().min(1) }),
  huntingGround: id.nullable().default(null),
  /** For the bank of the guild that holds the castle when a contested battle ends. */
  prize: z.strictObject({ zen, items: z.record(id, z.int().positive()).default({}) }),
  /** For everyone who was there on a side for so long. */
  reward: z.strictObject({ seconds, item: id.nullable().default(null) }),
  /** What any monster of this level or more may drop. */
  drops: z.array(dropSchema.extend({ level })).default([]),
  /** For the guilds that bots found. */
  guildNames: z.array(guildName).default([]),
});
export type Siege = z.output<typeof siegeSchema>;
