import { type CatalogEntry, type Intent, TRAITS } from '../../content/schema/bots.ts';
import { pickWeighted, type Random } from '../../kernel/random.ts';
import type { Personality } from '../personality.ts';
import type { Destination, Destinations, Tourist } from './destinations.ts';

export interface Block {
  hour: number;
  intent: Intent;
  place: string;
}

/** One block for each hour, in order. */
export interface DayPlan {
  date: string;
  blocks: Block[];
}

export interface Planned extends Tourist {
  personality: Personality;
  capital: string;
}

/** How much likelier it is to stay on the map where it is. */
const RELUCTANCE_TO_TRAVEL = 3;

export function drawDay(
  random: Random,
  catalog: readonly CatalogEntry[],
  destinations: Destinations,
  bot: Planned,
): Block[] {
  const options = catalog
    .filter((entry) => suits(entry, bot))
    .map((entry) => ({
      entry,
      weight: weightFor(entry, bot.personality),
      places: destinations.for(entry.intent, bot).filter((destination) => allows(entry, destination)),
    }))
    .filter(({ places }) => places.length > 0);
  const blocks: Block[] = [];
  for (let hour = 0; hour < 24; hour++) {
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

function suits({ levels, professions }: CatalogEntry, { level, profession }: Tourist): boolean {
  return level >= levels[0] && level <= levels[1] && (professions.length === 0 || professions.includes(profession));
}

function allows({ places, mapKinds }: CatalogEntry, { map }: Destination): boolean {
  return places.length > 0 ? places.includes(map.id) : mapKinds.includes(map.kind);
}

function covers([first, last]: CatalogEntry['hours'], hour: number): boolean {
  return first <= last ? hour >= first && hour <= last : hour >= first || hour <= last;
}

function weightFor(entry: CatalogEntry, personality: Personality): number {
  return TRAITS.reduce(
    (weight, trait) => weight * (1 + (entry.traits[trait] ?? 0) * (2 * personality[trait] - 1)),
    entry.weight,
  );
}
