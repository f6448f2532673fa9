import { type Content, entryOf } from '../content/content.ts';
import type { Link } from '../content/schema/links.ts';
import type { Stop, WorldMap } from '../content/world-map.ts';
import { cached } from '../kernel/cached.ts';
import { distance, type Point } from '../kernel/geometry.ts';
import { navigatorOf } from './navigator.ts';

export interface Berth {
  map: WorldMap;
  stop: Stop;
}

/** A link in one direction. `end` says which of the link's two ends it leaves from. */
export interface Crossing {
  link: Link;
  end: 0 | 1;
  from: Berth;
  to: Berth;
}

export interface Traveller {
  faction: string;
  level: number;
  zen: number;
}

export interface Whereabouts extends Point {
  map: string;
}

export interface Route {
  /** The ids of the links to take, in order. */
  links: string[];
  /** An estimate, in which dangerous land counts several times over. */
  seconds: number;
}

/** A route as far as it has been worked out. */
interface Trip {
  map: WorldMap;
  at: Point;
  links: Crossing[];
  seconds: number;
  fares: number;
}

/** Three tiles a second, on roads that wind. */
const SECONDS_PER_TILE = 1.25 / 3;
const ENEMY_LAND_FACTOR = 20;
const DANGEROUS_LAND_FACTOR = 4;
const DANGEROUS_LEVELS = 4;

/** The maps of a world, joined by its portals, ferries and taxi flights. */
export class TravelGraph {
  readonly #content: Content;
  readonly #departures = new Map<string, Crossing[]>();

  constructor(content: Content) {
    this.#content = content;
    for (const id of content.maps.keys()) this.#departures.set(id, []);
    for (const link of content.links.values()) {
      const first = berthOf(content, link.ends[0]);
      const second = berthOf(content, link.ends[1]);
      this.#departures.get(first.map.id)?.push({ link, end: 0, from: first, to: second });
      this.#departures.get(second.map.id)?.push({ link, end: 1, from: second, to: first });
    }
  }

  departures(map: string): readonly Crossing[] {
    return this.#departures.get(map) ?? [];
  }

  crossing(map: string, link: string): Crossing | undefined {
    return this.departures(map).find((crossing) => crossing.link.id === link);
  }

  /** The quickest way that the traveller may take and can pay for, or null. */
  route(traveller: Traveller, from: Whereabouts, to: Whereabouts): Route | null {
    const taken = new Set<Crossing>();
    const open: Trip[] = [
      {
        map: entryOf(this.#content.maps, from.map),
        at: { x: from.x, y: from.y },
        links: [] as Crossing[],
        seconds: 0,
        fares: 0,
      },
    ];
    let best: Route | null = null;
    while (open.length > 0) {
      const here = open.reduce((least, other) => (other.seconds < least.seconds ? other : least));
      open.splice(open.indexOf(here), 1);
      if (best && here.seconds >= best.seconds) break;
      const last = here.links.at(-1);
      if (last && taken.has(last)) continue;
      if (last) taken.add(last);
      const navigator = navigatorOf(here.map);
      const perTile = SECONDS_PER_TILE * this.#dislike(traveller, here.map);
      if (here.map.id === to.map && navigator.connected(here.at, to)) {
        const seconds = here.seconds + distance(here.at, to) * perTile;
        if (!best || seconds < best.seconds) best = { links: here.links.map(({ link }) => link.id), seconds };
      }
      for (const crossing of this.departures(here.map.id)) {
        const { link } = crossing;
        const fares = here.fares + (link.kind === 'taxi' ? link.fare : 0);
        if (taken.has(crossing) || fares > traveller.zen || !carries(link, traveller.faction)) continue;
        if (!navigator.connected(here.at, crossing.from.stop)) continue;
        const seconds = here.seconds + distance(here.at, crossing.from.stop) * perTile + secondsOn(link);
        open.push({ map: crossing.to.map, at: crossing.to.stop, links: [...here.links, crossing], seconds, fares });
      }
    }
    return best;
  }

  #dislike(traveller: Traveller, map: WorldMap): number {
    if (map.territory !== traveller.faction && this.#content.factions.has(map.territory)) return ENEMY_LAND_FACTOR;
    return map.levels && map.levels[0] > traveller.level + DANGEROUS_LEVELS ? DANGEROUS_LAND_FACTOR : 1;
  }
}

export function carries(link: Link, faction: string): boolean {
  return link.kind !== 'taxi' || link.faction === null || link.faction === faction;
}

function secondsOn(link: Link): number {
  if (link.kind === 'portal') return 1;
  // On average, half a round trip passes before a ferry leaves.
  return link.kind === 'ferry' ? 2 * link.seconds + link.dockSeconds : link.seconds;
}

function berthOf(content: Content, end: string): Berth {
  const [mapId = '', stopId] = end.split('/');
  const map = entryOf(content.maps, mapId);
  const stop = map.stops.find((candidate) => candidate.id === stopId);
  if (!stop) throw new Error(`The content has no stop "${end}".`);
  return { map, stop };
}

const graphs = new WeakMap<Content, TravelGraph>();

export function travelGraphOf(content: Content): TravelGraph {
  return cached(graphs, content, () => new TravelGraph(content));
}
