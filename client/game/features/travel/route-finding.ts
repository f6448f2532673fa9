import { entryOf } from '../../../../src/content/content.ts';
import { MAX_LEVEL } from '../../../../src/content/schema/common.ts';
import type { Link } from '../../../../src/content/schema/links.ts';
import { carries, type Traveller } from '../../../../src/nav/travel-graph.ts';
import type { MapHeading } from '../../../../src/protocol/wire/messages.ts';
import { lastAnswer } from '../../feature.ts';
import type { WorldAndFeatures } from '../../game.ts';
import type { Realm } from '../../world/realm.ts';
import type { Route } from '../../world/travel-points.ts';

type Geography = Pick<Realm, 'codex' | 'maps'>;

/** A client knows only its own map's size, so every map is taken to be this long a walk. */
const SECONDS_ACROSS = 45;
const ENEMY_LAND_FACTOR = 20;
const DANGEROUS_LAND_FACTOR = 4;
const DANGEROUS_LEVELS = 4;

/** The ids of the two maps that it joins. */
export function mapsOf({ ends }: Link): [string, string] {
  const [first = '', second = ''] = ends.map((end) => end.split('/')[0]);
  return [first, second];
}

export function fareOf(way: Route[]): number {
  return way.reduce((sum, { link }) => sum + (link.kind === 'taxi' ? link.fare : 0), 0);
}

function secondsAcross({ codex }: Geography, { faction, level }: Traveller, { territory, levels }: MapHeading): number {
  if (territory !== faction && codex.factions.has(territory)) return SECONDS_ACROSS * ENEMY_LAND_FACTOR;
  return SECONDS_ACROSS * (levels && levels[0] > level + DANGEROUS_LEVELS ? DANGEROUS_LAND_FACTOR : 1);
}

/** The quickest crossings that the traveller can pay for, or null. It shuns enemy land, and land far above its level. */
export function quickestWay(realm: Geography, traveller: Traveller, from: string, to: string): Route[] | null {
  const links = [...realm.codex.links.values()].filter((link) => carries(link, traveller.faction));
  const leastFare = new Map<string, number>();
  const open: { map: string; way: Route[]; seconds: number }[] = [{ map: from, way: [], seconds: 0 }];
  for (let here = open.shift(); here; here = open.sort((a, b) => a.seconds - b.seconds).shift()) {
    const fare = fareOf(here.way);
    // A slower way to a map is still worth following if it leaves more for later fares.
    if (fare > traveller.zen || fare >= (leastFare.get(here.map) ?? Number.POSITIVE_INFINITY)) continue;
    if (here.map === to) return here.way;
    leastFare.set(here.map, fare);
    for (const link of links) {
      const [first, second] = mapsOf(link);
      if (first !== here.map && second !== here.map) continue;
      const end = first === here.map ? 0 : 1;
      const destination = entryOf(realm.maps, end === 0 ? second : first);
      const ride = link.kind === 'portal' ? 0 : link.seconds;
      const seconds = here.seconds + ride + secondsAcross(realm, traveller, destination);
      open.push({ map: destination.id, way: [...here.way, { link, end, destination }], seconds });
    }
  }
  return null;
}

/** The quickest way that costs nothing. */
export function wayBetween(realm: Geography, faction: string, from: string, to: string): Route[] | null {
  return quickestWay(realm, { faction, level: MAX_LEVEL, zen: 0 }, from, to);
}

/** Its fares, and the tolls of the maps that it enters by portal. */
export function costOf({ features, world }: WorldAndFeatures, way: Route[]): number {
  const tollOf = ({ link, destination }: Route): number =>
    link.kind === 'portal' ? (lastAnswer(features, ({ rules }) => rules?.toll?.(world, destination.id))?.zen ?? 0) : 0;
  return way.reduce((sum, route) => sum + tollOf(route), fareOf(way));
}
