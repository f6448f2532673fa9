import type { Table } from '../../content.ts';
import type { WorldMap } from '../../world-map.ts';
import type { Draft } from '../draft/draft.ts';

/** Arenas are for the console alone, and the way into a dungeon or raid has a check of its own. */
const EXEMPT: readonly string[] = ['arena', 'dungeon', 'raid'];

/** Every map but the staging place must be joined to some capital by links. */
export function checkTravel(draft: Draft, maps: Table<WorldMap>, staging = ''): void {
  if (![draft.links, draft.factions].every((table) => table.isWhole())) return;
  const links = draft.links.values().map(({ ends }) => ends.map((end) => end.split('/')[0] ?? ''));
  const reached = new Set(draft.factions.values().map(({ capital }) => capital));
  for (const map of reached) for (const ends of links) if (ends.includes(map)) for (const end of ends) reached.add(end);
  for (const { value, origin } of draft.maps.entries()) {
    if (reached.has(value.id) || EXEMPT.includes(value.kind) || value.id === staging.split('/')[0]) continue;
    const stop = maps.get(value.id)?.stops[0]?.id;
    const advice = stop
      ? `add a link with the end "${value.id}/${stop}"`
      : 'give it a stop, and add a link with that end';
    origin.at('id').report(`no link leads here from a capital; ${advice} to links.yaml`);
  }
}
