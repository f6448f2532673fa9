// JSON Schemas of the files that people write, made from the schemas that check them.
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { z } from 'zod';
import { drawnDescriptionSchema } from '../maps/drawn/drawn-description.ts';
import { instanceDescriptionSchema } from '../maps/instances/instance-description.ts';
import { mapDescriptionSchema } from '../maps/outdoor/description.ts';
import { translationsSchema } from '../pack/draft/draft-translations.ts';
import { gearSchema } from '../pack/draft/gear.ts';
import { manifestSchema } from '../pack/layers.ts';
import { settingsFileSchema } from '../pack/load-settings.ts';
import { catalogEntrySchema, linesSchema, namedBotSchema, namePartsSchema } from '../schema/bots.ts';
import { specSchema, talentSchema } from '../schema/builds.ts';
import { abilitySchema, classSchema, factionSchema } from '../schema/classes.ts';
import { monsterSchema, npcSchema } from '../schema/creatures.ts';
import { namedAuraSchema } from '../schema/effects.ts';
import { itemSchema, professionSchema, recipeSchema, resourceSchema } from '../schema/items.ts';
import { linkSchema } from '../schema/links.ts';
import { muSchema } from '../schema/mu.ts';
import { questFileSchema } from '../schema/quests.ts';
import { siegeSchema } from '../schema/siege.ts';
import { talkSchema } from '../schema/talk.ts';

/** A pack's loader passes over it, as over every name that begins with a dot. */
export const SCHEMA_FOLDER = '.schemas';

/** By the name of a file, or of a folder of such files. */
const SCHEMAS = {
  pack: manifestSchema,
  factions: z.array(factionSchema),
  classes: z.array(classSchema),
  abilities: z.array(abilitySchema),
  specs: z.array(specSchema),
  talents: z.array(talentSchema),
  auras: z.array(namedAuraSchema),
  items: z.array(itemSchema),
  gear: gearSchema,
  professions: z.array(professionSchema),
  resources: z.array(resourceSchema),
  recipes: z.array(recipeSchema),
  monsters: z.array(monsterSchema),
  npcs: z.array(npcSchema),
  quests: questFileSchema,
  links: z.array(linkSchema),
  bots: z.array(namedBotSchema),
  catalog: z.array(catalogEntrySchema),
  names: namePartsSchema,
  lines: linesSchema,
  answers: linesSchema,
  talk: talkSchema,
  translations: translationsSchema,
  maps: z.union([mapDescriptionSchema, instanceDescriptionSchema, drawnDescriptionSchema]),
  siege: siegeSchema,
  mu: muSchema,
  settings: settingsFileSchema,
};

/** These are laid over the inherited ones key by key, so no key is required. */
const OVERLAID = ['siege', 'mu'];

/** For a path within a pack. */
export function schemaFileOf(file: string): string {
  return `${SCHEMA_FOLDER}/${dirname(file) === '.' ? basename(file, '.yaml') : dirname(file)}.json`;
}

/** The first line of a file, by which editors find its schema. */
export function schemaComment(file: string): string {
  return `# yaml-language-server: $schema=${dirname(file) === '.' ? '' : '../'}${schemaFileOf(file)}\n`;
}

export function writeSchemas(dir: string): void {
  mkdirSync(join(dir, SCHEMA_FOLDER), { recursive: true });
  for (const [name, schema] of Object.entries(SCHEMAS)) {
    const json = z.toJSONSchema(schema, { io: 'input', target: 'draft-7', unrepresentable: 'any' });
    const kept = (key: string, value: unknown): unknown =>
      key === 'required' && Array.isArray(value) && OVERLAID.includes(name) ? undefined : value;
    writeFileSync(join(dir, SCHEMA_FOLDER, `${name}.json`), `${JSON.stringify(json, kept, 2)}\n`);
  }
}
