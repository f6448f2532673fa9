import { z } from 'zod';
import { THEMES } from '../../looks.ts';
import { id, label, levelRange } from '../../schema/common.ts';
import { difficultySchema } from '../../schema/instances.ts';
import { NEUTRAL } from '../../world-map.ts';
import { HEADINGS } from '../outdoor/description.ts';
import { INTERIOR_NAMES } from './interiors.ts';

const pack = z.record(id, z.int().min(1).max(10)).default({});
const interior = z.enum(INTERIOR_NAMES);

const chamber = {
  id: id.describe("The room's id. It becomes a spot of the kind `sight`."),
  name: label.describe('The name that players see.'),
  interior: interior.optional().describe("The style of this room and the corridor to it, instead of the map's."),
};

const roomSchema = z.strictObject({
  ...chamber,
  lies: z.enum(HEADINGS).describe('The direction from the room before it.'),
  guards: pack.describe('The monsters halfway along the corridor to this room, as counts by monster id.'),
  monsters: pack.describe('The monsters in the room, as counts by monster id.'),
  boss: id.optional().describe('The id of a monster of the rank `boss`, instead of `monsters`.'),
});
export type RoomDescription = z.output<typeof roomSchema>;

/** A dungeon or raid, as its author writes it. */
export const instanceDescriptionSchema = z.strictObject({
  id: id.describe('A unique id: lower-case letters, digits and hyphens.'),
  name: label.describe('The name that players see.'),
  kind: z.enum(['dungeon', 'raid']).describe('A raid has wider rooms and corridors than a dungeon.'),
  territory: z.literal(NEUTRAL).default(NEUTRAL).describe('Always neutral in a dungeon or raid.'),
  levels: levelRange.describe('The lowest level admitted, and the highest that it is meant for.'),
  theme: z.enum(THEMES).describe('The look of the ground, plants and light.'),
  interior: interior.describe('The style of its rooms and corridors.'),
  seed: z.int().min(0).default(1).describe('The seed of everything that the generator leaves to chance.'),
  difficulties: z.array(difficultySchema).min(1).describe('The sizes and grades in which it can be run.'),
  entrance: z.strictObject(chamber).describe('The first room. It holds the exit and the graveyard, and is safe.'),
  rooms: z.array(roomSchema).min(1).max(30).describe('The other rooms, in walking order. The last needs a boss.'),
});
export type InstanceDescription = z.output<typeof instanceDescriptionSchema>;
