import type { Content } from '../content/content.ts';
import { entryOf, postsOn } from '../content/content.ts';
import { cached } from '../kernel/cached.ts';
import type { MapDetails } from './api.ts';
import { readOnly } from './read-only.ts';

const known = new WeakMap<Content, readonly MapDetails[]>();

export function mapsOf(content: Content): readonly MapDetails[] {
  return cached(known, content, () =>
    readOnly(
      [...content.maps.values()].map((map) => ({
        id: map.id,
        name: map.name,
        kind: map.kind,
        spots: map.spots,
        territory: map.territory,
        levels: map.levels,
        npcs: postsOn(content, map).map(({ x, y, npc }) => ({ x, y, npc, name: entryOf(content.npcs, npc).name })),
      })),
    ),
  );
}
