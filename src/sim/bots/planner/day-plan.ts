import { z } from 'zod';
import type { Content } from '../../../content/content.ts';
import type { Intent } from '../../../content/schema/bots.ts';
import { type CatalogEntry, catalogEntrySchema, isOuting, TRAITS } from '../../../content/schema/bots.ts';
import { pickWeighted, type Random } from '../../../kernel/random.ts';
import { nameOfType } from '../../../kernel/schemas.ts';
import type { Personality } from '../personality.ts';
import type { BotProfile, Destination, Destinations } from './destinations.ts';

export const blockSchema = z.strictObject({
  hour: z.number(),
  intent: nameOfType<Intent>(),
  place: z.string(),
});
export type Block = z.output<typeof blockSchema>;

/** It takes the place of a stored one. With a `reason` it was agreed with others, and is kept to the letter. */
export type ArrangedBlock = Block & { reason?: string };

/** One block for each hour, in order. */
export const dayPlanSchema = z.strictObject({
  date: z.string(),
  blocks: z.array(blockSchema),
});
export type DayPlan = z.output<typeof dayPlanSchema>;

export interface Planned extends BotProfile {
  personality: Personality;
  capital: string;
}

/** An entry of the catalog, or a plug-in's intent. */
export type DayOption = Omit<CatalogEntry, 'intent'> & { intent: Intent };

export function optionsOfPlugins({ plugins }: Content): DayOption[] {
  return plugins.flatMap(({ intents }) =>
    intents.map(({ id, weight, hours }) => ({
      ...catalogEntrySchema.parse({ id, intent: 'rest', weight, hours }),
      intent: id,
    })),
  );
}

/** How much likelier it is to stay on the map where it is. */
const RELUCTANCE_TO_TRAVEL = 3;

/** Outings and battles are settled beforehand. The other hours are drawn here. */
export function drawDay(
  random: Random,
  catalog: readonly DayOption[],
  destinations: Destinations,
  bot: Planned,
  booked: readonly Block[],
): Block[] {
  const options = catalog
    .filter((entry) => !isOuting(entry.intent) && suits(entry, bot))
    .map((entry) => ({
      entry,
      weight: weightFor(entry, bot.personality),
      places: destinations.for(entry.intent, bot).filter((destination) => allows(entry, destination)),
    }))
    .filter(({ places }) => places.length > 0);
  const blocks: Block[] = [];
  for (let hour = 0; hour < 24; hour++) {
    const booking = booked.find((block) => block.hour === hour);
    if (booking) {
      blocks.push(booking);
      continue;
    }
    const option = pickWeighted(random, options, ({ entry, weight }) => (covers(entry.hours, hour) ? weight : 0));
    const last = blocks.at(-1)?.place;
    const destination =
      option &&
      pickWeighted(random, option.places, ({ map, appeal }) => appeal * (map.id === last ? RELUCTANCE_TO_TRAVEL : 1));
    // An hour that the catalog has nothing for is spent at home.
    blocks.push({ hour, intent: option?.entry.intent ?? 'rest', place: destination?.map.id ?? bot.capital });
  }
  return blocks;
}

export function suits({ levels, professions }: DayOption, { level, profession }: BotProfile): boolean {
  return level >= levels[0] && level <= levels[1] && (professions.length === 0 || professions.includes(profession));
}

export function allows({ places, mapKinds }: DayOption, { map }: Destination): boolean {
  return places.length > 0 ? places.includes(map.id) : mapKinds.includes(map.kind);
}

export function covers([first, last]: CatalogEntry['hours'], hour: number): boolean {
  return first <= last ? hour >= first && hour <= last : hour >= first || hour <= last;
}

export function weightFor(entry: DayOption, personality: Personality): number {
  return TRAITS.reduce(
    (weight, trait) => weight * (1 + (entry.traits[trait] ?? 0) * (2 * personality[trait] - 1)),
    entry.weight,
  );
}
