import { z } from 'zod';
import { CREATURES, FIGURES, ICONS } from '../looks.ts';
import { id } from './common.ts';

const byte = z.int().min(0).max(255);
const word = z.int().min(0).max(65_535);
const itemNumber = z.int().min(0).max(511);
const side = z.int().min(1).max(8);

const itemCode = z
  .tuple([z.int().min(0).max(15), itemNumber], 'must be an item, written [group, number]')
  .transform(([group, number]) => ({ group, number }));

const muItemSchema = z.strictObject({
  item: itemCode,
  level: z.int().min(0).max(15).default(0),
  /** The cells that it covers in a bag. */
  size: z
    .tuple([side, side], 'must be written [width, height]')
    .transform(([width, height]) => ({ width, height }))
    .prefault([1, 1]),
});
export type MuItem = z.output<typeof muItemSchema>;

const byIcon = z.partialRecord(z.enum(ICONS), muItemSchema).default({});

/** docs/mu.md explains each field. */
export const muSchema = z.strictObject({
  newcomers: z.strictObject({ faction: id, place: z.string() }),
  classes: z.record(
    id,
    z.strictObject({ number: z.int().min(0).max(31), weapon: itemCode, armour: z.array(itemNumber) }),
  ),
  skills: z.record(id, word).default({}),
  maps: z.record(id, byte).default({}),
  otherMaps: byte,
  creatures: z.record(z.enum(CREATURES), word),
  monsters: z.record(id, word).default({}),
  figures: z.record(z.enum(FIGURES), word),
  npcs: z.record(id, word).default({}),
  structures: z.partialRecord(z.enum(['gate', 'statue', 'lifeStone']), word).default({}),
  /** For each post in turn. The last stands for the rest. */
  fittings: z.record(id, z.array(word).min(1)).default({}),
  gear: byIcon,
  goods: byIcon,
  items: z.record(id, muItemSchema).default({}),
  otherItems: muItemSchema,
});
export type MuNumbers = z.output<typeof muSchema>;
