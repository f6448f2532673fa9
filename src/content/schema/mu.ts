import { z } from 'zod';
import { ICONS } from '../icons.ts';
import { CREATURES, FIGURES } from '../looks.ts';
import { id } from './common.ts';

const byte = z.int().min(0).max(255);
const word = z.int().min(0).max(65_535);
const itemNumber = z.int().min(0).max(511);
const side = z.int().min(1).max(8);

const itemCode = z
  .tuple([z.int().min(0).max(15), itemNumber], 'must be an item, written [group, number]')
  .transform(([group, number]) => ({ group, number }));

const muItemSchema = z.strictObject({
  item: itemCode.describe('The MU item, written [group, number].'),
  level: z.int().min(0).max(15).default(0).describe("The MU item's level."),
  size: z
    .tuple([side, side], 'must be written [width, height]')
    .transform(([width, height]) => ({ width, height }))
    .prefault([1, 1])
    .describe('The cells that it covers in a bag, written [width, height].'),
});
export type MuItem = z.output<typeof muItemSchema>;

const byIcon = z.partialRecord(z.enum(ICONS), muItemSchema).default({});

export const muSchema = z.strictObject({
  newcomers: z
    .strictObject({
      faction: id.describe('The id of their faction.'),
      place: z.string().describe('Where they begin: a map, or "map/spot".'),
    })
    .describe('Applies to characters that are created in a MU client.'),
  classes: z
    .record(
      id,
      z.strictObject({
        number: z.int().min(0).max(31).describe('The MU class number.'),
        weapon: itemCode.describe('The MU item that is shown as its weapon, written [group, number].'),
        armour: z.array(itemNumber).describe('The number of the MU armour set for each tier of gear.'),
      }),
    )
    .describe('The classes that a MU client can create, by class id.'),
  skills: z
    .record(id, word)
    .default({})
    .describe('MU skill numbers, by ability id. An ability without one can only be typed.'),
  maps: z.record(id, byte).default({}).describe('MU map numbers, by map id.'),
  otherMaps: byte.describe('The MU map number of every map that `maps` leaves out.'),
  creatures: z
    .record(z.enum(CREATURES), word)
    .describe('MU monster numbers by creature, for monsters that `monsters` leaves out.'),
  monsters: z.record(id, word).default({}).describe('MU monster numbers, by monster id.'),
  figures: z.record(z.enum(FIGURES), word).describe('MU NPC numbers by figure, for NPCs that `npcs` leaves out.'),
  npcs: z.record(id, word).default({}).describe('MU NPC numbers, by NPC id.'),
  structures: z
    .partialRecord(z.enum(['gate', 'statue', 'lifeStone']), word)
    .default({})
    .describe('MU NPC numbers of gates, statues and life stones.'),
  fittings: z
    .record(id, z.array(word).min(1))
    .default({})
    .describe('MU NPC numbers by fitting id, one for each post. The last number also serves any further posts.'),
  gear: byIcon.describe('MU items by icon, for gear that `items` leaves out.'),
  goods: byIcon.describe('MU items by icon, for other items that `items` leaves out.'),
  items: z.record(id, muItemSchema).default({}).describe('MU items, by item id.'),
  otherItems: muItemSchema.describe('The MU item for everything else.'),
});
export type MuNumbers = z.output<typeof muSchema>;
