import { z } from 'zod';
import type { Point } from '../../kernel/geometry.ts';
import { id, type Language, level, share } from './common.ts';
import { monsterSchema, npcSchema } from './creatures.ts';
import { QUALITIES } from './items.ts';

export type Text = Record<Language, string>;

function text(most: number): z.ZodType<Text, string | Text> {
  const one = z.string().min(1).max(most);
  const both = z.strictObject({ en: one.describe('In English.'), de: one.describe('In German.') });
  return z.union([one, both]).transform((given) => (typeof given === 'string' ? { en: given, de: given } : given));
}

const [NAME, SPEECH] = [text(60), text(600)];
const place = z.string().min(1);
const count = z.int().min(1).max(100);
const places = z
  .array(
    z.strictObject({
      at: place.describe('A place, written "map/spot".'),
      finds: SPEECH.describe('What the player is told there.'),
    }),
  )
  .min(1)
  .max(8)
  .describe('The places, which may be visited in any order.');
const kind = <Kind extends string>(name: Kind, summary: string): z.ZodLiteral<Kind> =>
  z.literal(name).describe(summary);

const goalSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: kind('slay', 'Kill monsters.'),
    monster: id.describe('The id of the monster. Kills count wherever they are made.'),
    count: count.describe('How many.'),
    at: place.describe('A spot where it lives, written "map/spot".'),
  }),
  z.strictObject({
    kind: kind('collect', 'Take things from slain monsters. They take up no room in the bags.'),
    thing: NAME.describe('The name of one of them.'),
    monster: id.describe('The id of the monster that has them.'),
    count: count.describe('How many.'),
    chance: share.min(0.01).default(0.6).describe('The chance of one from each kill, from 0 to 1, but not 0.'),
    at: place.describe('A spot where the monster lives, written "map/spot".'),
  }),
  z.strictObject({ kind: kind('deliver', 'Carry a thing to the receiver.'), thing: NAME.describe('Its name.') }),
  z.strictObject({
    kind: kind('talk', 'Talk to NPCs.'),
    with: z
      .array(z.strictObject({ npc: id.describe("The NPC's id."), says: SPEECH.describe('What it says.') }))
      .min(1)
      .max(8)
      .describe('The NPCs, who may be visited in any order.'),
  }),
  z.strictObject({ kind: kind('explore', 'Go to places.'), places }),
  z.strictObject({
    kind: kind('use', 'Do something at places.'),
    action: NAME.describe('The label of the button, such as "Ring the bell".'),
    places,
  }),
  z.strictObject({
    kind: kind('escort', 'Walk with an NPC, and fight off two ambushes.'),
    npc: id.describe('The id of the NPC, which sets out from where it stands.'),
    to: place.describe('A place on the same map, written "map/spot".'),
    monster: id.describe('The id of the monster that lies in ambush.'),
  }),
  z.strictObject({
    kind: kind('defend', 'Hold a place against waves of monsters.'),
    at: place.describe('The place, written "map/spot".'),
    monster: id.describe('The id of the monster that attacks.'),
    waves: z.int().min(1).max(10).default(3).describe('How many waves come.'),
  }),
  z.strictObject({
    kind: kind('elite', 'Call out a strong monster, and kill it.'),
    at: place.describe('The place, written "map/spot".'),
    monster: id.describe('The id of the monster.'),
  }),
  z.strictObject({ kind: kind('dungeon', 'Clear a dungeon or raid.'), map: id.describe('The id of its map.') }),
]);
export type Goal = z.output<typeof goalSchema>;
export type GoalOf<Kind extends Goal['kind']> = Extract<Goal, { kind: Kind }>;

export const questSchema = z.strictObject({
  id: id.describe('A unique id: lower-case letters, digits and hyphens.'),
  title: NAME.describe('The title that players see.'),
  level: level.describe('The level that it is meant for. It is offered from three levels below that.'),
  faction: id.nullable().default(null).describe('The id of the only faction that may do it. With null, all may.'),
  after: z.array(id).default([]).describe('The ids of the quests that must be completed first.'),
  giver: id.describe('The id of the NPC that offers it.'),
  receiver: id.optional().describe('The id of the NPC that takes it back, if that is not the giver.'),
  offer: SPEECH.describe('What the giver says.'),
  thanks: SPEECH.describe('What the receiver says at the end.'),
  gear: z
    .enum(QUALITIES)
    .nullable()
    .default(null)
    .describe('The quality of the gear that the player may choose from as a reward. With null, there is none.'),
  goal: goalSchema.describe('What is to be done.'),
});
export type QuestDescription = z.output<typeof questSchema>;

export const storyNpcSchema = npcSchema.extend({
  name: NAME.describe('The name that players see.'),
  greeting: SPEECH.describe('What it says to a player.'),
  at: place.describe('Where it stands, written "map/spot".'),
});

export const storyMonsterSchema = monsterSchema.extend({ name: NAME.describe('The name that players see.') });

export const questFileSchema = z.strictObject({
  npcs: z.array(storyNpcSchema).default([]).describe('The NPCs of these quests.'),
  monsters: z.array(storyMonsterSchema).default([]).describe('The monsters that only these quests call up.'),
  quests: z.array(questSchema).default([]).describe('The quests.'),
});

/** Where an NPC of a quest stands, or a part of it is done. */
export interface QuestSite extends Point {
  map: string;
  /** The nearest spot's id and name, if the map has spots. */
  spot: string | null;
  name: string;
}

export interface Quest extends QuestDescription {
  receiver: string;
  giverAt: QuestSite;
  receiverAt: QuestSite;
  /** One for each of the goal's NPCs or places. An escort has its start and its end, and a dungeon or delivery none. */
  sites: QuestSite[];
}
