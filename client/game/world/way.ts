import { entryOf } from '../../../src/content/content.ts';
import { carries } from '../../../src/nav/travel-graph.ts';
import type { Realm } from './realm.ts';
import type { Route } from './stations.ts';

/** The fewest free crossings from one map to another, or null. It avoids the land of other factions if it can. */
export function wayBetween(
  { codex, maps }: Pick<Realm, 'codex' | 'maps'>,
  faction: string,
  from: string,
  to: string,
): Route[] | null {
  const free = [...codex.links.values()].filter(
    (link) => carries(link, faction) && (link.kind !== 'taxi' || link.fare === 0),
  );
  const search = (avoids: (territory: string) => boolean): Route[] | undefined => {
    // A map's iterator also visits what is added on the way.
    const ways = new Map<string, Route[]>([[from, []]]);
    for (const [here, way] of ways) {
      for (const link of free) {
        const [first = '', second = ''] = link.ends.map((end) => end.split('/')[0]);
        if (first !== here && second !== here) continue;
        const end = first === here ? 0 : 1;
        const destination = entryOf(maps, end === 0 ? second : first);
        if (ways.has(destination.id) || avoids(destination.territory)) continue;
        ways.set(destination.id, [...way, { link, end, destination }]);
      }
    }
    return ways.get(to);
  };
  return search((territory) => territory !== faction && codex.factions.has(territory)) ?? search(() => false) ?? null;
}
