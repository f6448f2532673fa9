import { entryOf } from '../../../src/content/content.ts';
import type { Link } from '../../../src/content/schema/links.ts';
import type { Point } from '../../../src/kernel/geometry.ts';
import type { MapHeading, MapView } from '../../../src/protocol/wire/messages.ts';
import { lastAnswer } from '../feature.ts';
import type { WorldAndFeatures } from '../game.ts';
import { TEXT } from '../text/text.ts';
import type { Realm } from './realm.ts';

export interface Route {
  link: Link;
  /** Which of the link's ends is here. */
  end: 0 | 1;
  destination: MapHeading;
}

/** A stop, with everything of one kind that leaves from it. */
export interface TravelPoint extends Point {
  kind: Link['kind'];
  routes: [Route, ...Route[]];
}

export function travelPointsOf(realm: Realm, map: Pick<MapView, 'id' | 'stops'>): TravelPoint[] {
  const travelPoints = new Map<string, TravelPoint>();
  for (const link of realm.codex.links.values()) {
    for (const end of [0, 1] as const) {
      const stop = map.stops.find(({ id }) => link.ends[end] === `${map.id}/${id}`);
      if (!stop) continue;
      const [destination = ''] = link.ends[end === 0 ? 1 : 0].split('/');
      const route = { link, end, destination: entryOf(realm.maps, destination) };
      const key = link.kind === 'taxi' ? `${map.id}/${stop.id}` : link.id;
      const travelPoint = travelPoints.get(key);
      if (travelPoint) travelPoint.routes.push(route);
      else travelPoints.set(key, { x: stop.x, y: stop.y, kind: link.kind, routes: [route] });
    }
  }
  return [...travelPoints.values()];
}

/** What its sign says: a title, and perhaps the levels that await. */
export function signOf(
  { features, world }: WorldAndFeatures,
  { kind, routes: [{ destination }] }: TravelPoint,
): [string, string] {
  if (kind === 'taxi') return [TEXT.travel.titles.taxi, ''];
  const levels = destination.levels ? TEXT.levels(destination.levels) : '';
  if (destination.kind === 'dungeon' || destination.kind === 'raid')
    return [destination.name, [TEXT.map.kinds[destination.kind], levels].filter(Boolean).join(' · ')];
  const toll = lastAnswer(features, ({ rules }) => rules?.toll?.(world, destination.id));
  return [
    kind === 'ferry' ? TEXT.travel.ferryTo(destination.name) : destination.name,
    [levels, toll?.note].filter(Boolean).join(' · '),
  ];
}
