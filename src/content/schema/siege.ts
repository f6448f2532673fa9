import { z } from 'zod';
import type { Area, Point } from '../../kernel/geometry.ts';
import { parseDuration } from '../../kernel/time.ts';
import { FITTING_LOOKS, STRUCTURE_LOOKS } from '../looks.ts';
import { MAX_MAP_SIDE } from '../world-map.ts';
import { facing, guildName, id, label, level, oneOfOrAdded, share } from './common.ts';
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
  battleAt: z
    .string()
    .regex(/^\d{4}-\d\d-\d\dT\d\d:\d\dZ$/, 'must be a time such as 2027-01-04T20:00Z')
    .transform((text) => Date.parse(text))
    .refine((clock) => !Number.isNaN(clock), 'is not on the calendar')
    .describe(
      "The start of any one battle on the realm's clock, such as 2027-01-04T20:00Z. The others follow from it.",
    ),
  lasts: z
    .record(z.enum(SIEGE_STATES), duration)
    .refine(({ Start }) => Start > 0, 'Start must take some time')
    .describe('How long each state lasts, as a duration such as 90s, 10m or 2h. Together they make one cycle.'),
});
export type Schedule = z.output<typeof scheduleSchema>;

/** From level 0 up. The price is that of the step up to the level. */
const ladderOf = (least: number): z.ZodArray<z.ZodType<Rung>> =>
  z.array(
    z.strictObject({
      value: z.int().min(least).describe('The value at this level, in the unit that the list names.'),
      zen: zen.default(0).describe('The Zen that the upgrade to this level costs.'),
      jewels: zen.default(0).describe('The number of jewels that the upgrade to this level costs.'),
    }),
  );
export interface Rung {
  value: number;
  zen: number;
  jewels: number;
}

const structureBasics = {
  name: label.describe('The name that players see.'),
  look: z.enum(STRUCTURE_LOOKS).describe('How it is drawn.'),
  behaviour: oneOfOrAdded(STRUCTURE_BEHAVIOURS).describe('A built-in behaviour, or one that a plug-in adds.'),
};

const workSchema = z.strictObject({
  ...structureBasics,
  footprint: areaOf(z.int().min(-8).max(8))
    .prefault([0, 0, 0, 0])
    .describe('The tiles that it covers, counted from its position: [x1, y1, x2, y2].'),
  posts: z.array(point).describe('The tile of each one, written [x, y]. The first is number 1.'),
  price: zen.describe('The Zen that it costs to replace a destroyed one.'),
  repair: z
    .strictObject({
      perHealth: zen.describe('Zen for each missing health point.'),
      perDefenseLevel: zen.describe('Zen for each defense level.'),
      perRegenLevel: zen.default(0).describe('Zen for each regeneration level.'),
    })
    .describe('What a repair costs. The parts are added up.'),
  defense: ladderOf(0).min(1).describe('Its defense points at each upgrade level, from level 0.'),
  life: ladderOf(1).min(1).describe('Its health points at each upgrade level, from level 0.'),
  regen: ladderOf(0)
    .default([])
    .describe(
      'The percent of its full health that it regains at a time, at each upgrade level from 0. If empty, it cannot regenerate.',
    ),
});
export type Work = z.output<typeof workSchema>;

const fittingSchema = z.strictObject({
  name: label.describe('The name that players see.'),
  look: z.enum(FITTING_LOOKS).describe('How it is drawn.'),
  behaviour: oneOfOrAdded(FITTING_BEHAVIOURS).describe('A built-in behaviour, or one that a plug-in adds.'),
  reach: tiles.default(3).describe('How near one must be to use or hold it, in tiles along each axis.'),
  for: z.enum(['defenders', 'attackers', 'anyone']).default('anyone').describe('Who may use it.'),
  walkIn: z.boolean().default(false).describe('For a passage: whether it takes anyone who comes within reach.'),
  barredBy: z
    .int()
    .min(1)
    .nullable()
    .default(null)
    .describe('For a passage: the number of the statue that keeps attackers out while it stands.'),
  targets: z
    .array(area)
    .default([])
    .describe('For a machine: the areas that it can aim at, each [x1, y1, x2, y2] in tiles.'),
  posts: z
    .array(
      z.strictObject({
        at: point.describe('Its tile, written [x, y].'),
        facing,
        to: point.optional().describe('For a passage: the tile that it leads to, written [x, y].'),
      }),
    )
    .describe('Where each one stands. The first is number 1, and a lever works the gate of the same number.'),
});
export type FittingKind = z.output<typeof fittingSchema>;

const healing = {
  healTiles: tiles.describe('The range of its healing, in tiles.'),
  healShare: share.describe('The share of full health that it restores each second, from 0 to 1.'),
};

export const siegeSchema = z.strictObject({
  map: id.describe("The id of the castle's map."),
  schedule: id.describe('The id of the schedule in use, from `schedules`.'),
  schedules: z.record(id, scheduleSchema).describe('The calendars to choose from, by id.'),
  notices: z
    .strictObject({
      every: z
        .partialRecord(z.enum(SIEGE_STATES), duration)
        .describe('For each state, the time between two announcements, as a duration such as 30m.'),
      beforeStart: z
        .array(duration)
        .describe('The times before the battle at which it is announced, as durations such as 5m.'),
    })
    .describe('When the siege is announced to players.'),
  registration: z
    .strictObject({
      level: level.describe('The level that the guild master needs.'),
      members: z.int().min(1).describe('The number of members that the guild needs.'),
      mark: id.describe('The id of the item that guilds hand in for points.'),
      pointsPerMark: z.int().min(0).describe('The points for each mark. Each member also scores one point.'),
      levelsPerPoint: z.int().min(1).describe("How many of the guild master's levels score one point."),
    })
    .describe('Who may register to attack, and how guilds are ranked.'),
  jewel: id.describe('The id of the item that upgrades cost besides Zen.'),
  wards: z
    .array(
      z.strictObject({
        name: label.describe('The name that players see.'),
        area: area.describe("The ward's area: [x1, y1, x2, y2] in tiles."),
        respawn: area.describe(
          'Where defenders respawn while this is the outermost unbroken ward: [x1, y1, x2, y2] in tiles.',
        ),
      }),
    )
    .min(1)
    .describe('The walled areas, from the outermost in. A gate belongs to the ward that it stands in.'),
  throneRoom: area.describe('The area of the throne room: [x1, y1, x2, y2] in tiles.'),
  camp: area.describe('Where attackers respawn: [x1, y1, x2, y2] in tiles.'),
  respawnSeconds: z
    .strictObject({
      defenders: seconds.describe("The defenders' wait, in seconds."),
      attackers: seconds.describe("The attackers' wait, in seconds."),
    })
    .describe('The seconds that the dead wait during a battle.'),
  blows: z
    .strictObject({
      share: z.number().positive().describe('A factor on the damage of a hit, before defense.'),
      halvingDefense: z.number().positive().describe('The defense points at which that damage is halved.'),
    })
    .describe('How much damage structures take.'),
  bracing: z
    .strictObject({
      tiles: tiles.describe('How near behind a closed gate a defender must stand, in tiles.'),
      defenders: z.int().min(1).describe('The number of defenders who brace a gate fully. Fewer do their share.'),
      share: share.describe('The share of each blow that they then keep off it, from 0 to 1.'),
      perStatue: share.describe('What each statue that stands adds to that share.'),
    })
    .default({ tiles: 0, defenders: 1, share: 0, perStatue: 0 })
    .describe('How defenders brace a gate. Without this, they cannot.'),
  gate: workSchema.describe("The castle's gates."),
  statue: workSchema.describe("The castle's statues."),
  guardian: z
    .strictObject({ regenSeconds: z.number().min(1).describe('The seconds between two regenerations.'), ...healing })
    .describe('How structures with the behaviour `guardian` regenerate, and heal defenders.'),
  lifeStone: z
    .strictObject({
      ...structureBasics,
      ...healing,
      item: id.describe('The id of the item that places it.'),
      health: z.int().min(1).describe('Its health points.'),
      stages: z.int().min(0).describe('The number of stages that it grows through before it heals.'),
      stageSeconds: z.number().min(1).describe('The seconds that each stage takes.'),
    })
    .describe('The healing stone that a guild can place during a battle.'),
  fittings: z
    .record(id, fittingSchema)
    .describe("The castle's usable objects, such as the crown, levers and catapults, by id."),
  crownSeconds: z.number().positive().describe('The seconds on the crown that a side needs to capture the castle.'),
  shots: z
    .strictObject({
      flightSeconds: z.number().min(0.1).describe('The seconds from firing to impact.'),
      hitTiles: tiles.describe('The radius of the impact, in tiles.'),
      warnTiles: tiles.describe('Characters within this many tiles of the target or the catapult are warned.'),
      loaders: z
        .int()
        .min(0)
        .default(0)
        .describe("The most fighters within a catapult's reach who count as loading it."),
      perLoader: z
        .number()
        .min(0)
        .default(0)
        .describe(
          'The strength that each loader adds to a stone that strikes a structure. Bracing does not lessen it.',
        ),
    })
    .describe('The shots of catapults.'),
  auditSeconds: z.number().min(1).describe('The seconds between two checks that gates and statues match the map.'),
  sightingSeconds: z
    .number()
    .min(1)
    .describe('The seconds between two updates of the positions that a commander sees.'),
  taxes: z
    .strictObject({
      mostPercent: z.int().min(0).max(100).describe('The highest tax, in percent.'),
      mostFee: zen.describe('The highest fee for the hunting ground, in Zen.'),
      feeStep: z.int().min(1).describe('The fee must be a multiple of this many Zen.'),
    })
    .describe("The limits on what the castle's owner may charge."),
  huntingGround: id
    .nullable()
    .default(null)
    .describe('The id of the map whose entry the owner controls, or null for none.'),
  prize: z
    .strictObject({
      zen: zen.describe('The amount in Zen.'),
      items: z.record(id, z.int().positive()).default({}).describe('The items, as counts by item id.'),
    })
    .describe('Paid into the bank of the guild that owns the castle after a contested battle.'),
  reward: z
    .strictObject({
      seconds: seconds.describe('The seconds that one must spend in the battle, on a side.'),
      item: id.nullable().default(null).describe('The id of the item, or null for no reward.'),
    })
    .describe('What each fighter gets for taking part in a battle.'),
  drops: z
    .array(dropSchema.extend({ level: level.describe('The lowest level of the monsters that drop it.') }))
    .default([])
    .describe('Extra items that any monster of a high enough level may drop.'),
  guildNames: z.array(guildName).default([]).describe('Names for the guilds that bots found.'),
});
export type Siege = z.output<typeof siegeSchema>;
