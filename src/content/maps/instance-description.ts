import { z } from 'zod';
import { THEMES } from '../looks.ts';
import { id, label, levelRange } from '../schema/common.ts';
import { difficultySchema } from '../schema/instances.ts';
import { NEUTRAL } from '../world-map.ts';
import { HEADINGS } from './description.ts';
import { INTERIOR_NAMES } from './interiors.ts';

/** Counts by monster. */
const pack = z.record(id, z.int().min(1).max(10)).default({});
const interior = z.enum(INTERIOR_NAMES);

/** `interior` is for a room that is furnished unlike the rest. */
const chamber = { id, name: label, interior: interior.optional() };

const roomSchema = z.strictObject({
  ...chamber,
  /** From the room before it. */
  lies: z.enum(HEADINGS),
  /** The pack halfway along the corridor that leads here. */
  guards: pack,
  monsters: pack,
  boss: id.optional(),
});
export type RoomDescription = z.output<typeof roomSchema>;

/** A dungeon or raid, as its author writes it. docs/maps.md explains each field. */
export const instanceDescriptionSchema = z.strictObject({
  id,
  name: label,
  kind: z.enum(['dungeon', 'raid']),
  territory: z.literal(NEUTRAL).default(NEUTRAL),
  /** The least level admitted, and the highest that it is meant for. */
  levels: levelRange,
  theme: z.enum(THEMES),
  interior,
  seed: z.int().min(0).default(1),
  difficulties: z.array(difficultySchema).min(1),
  /** The first room, which is safe. */
  entrance: z.strictObject(chamber),
  rooms: z.array(roomSchema).min(1).max(30),
});
export type InstanceDescription = z.output<typeof instanceDescriptionSchema>;
