// What a dungeon or raid needs from the rest of its pack.
import type { Table } from '../../content.ts';
import type { InstanceDescription } from '../../maps/instances/instance-description.ts';
import { isInstance, type WorldMap } from '../../world-map.ts';
import type { Draft } from '../draft/draft.ts';
import type { Origin } from '../files/origin.ts';
import { quote } from '../problems.ts';

const mapOf = (end: string): string => end.split('/')[0] ?? '';

function checkRanks(draft: Draft, { rooms }: InstanceDescription, origin: Origin): void {
  const monsters = draft.monsters.finish();
  for (const [index, room] of rooms.entries()) {
    const rank = room.boss && monsters.get(room.boss)?.rank;
    if (rank && rank !== 'boss')
      origin.at('rooms', index, 'boss').report(`must be a monster of the rank "boss", not ${quote(rank)}`);
    for (const field of ['guards', 'monsters'] as const) {
      for (const id of Object.keys(room[field]).filter((monster) => monsters.get(monster)?.rank === 'boss'))
        origin.at('rooms', index, field, id).report('a boss needs a room of its own, as its "boss"');
    }
  }
}

function checkWayIn(draft: Draft, maps: Table<WorldMap>, id: string, origin: Origin): void {
  const links = draft.links.entries().filter(({ value }) => value.ends.some((end) => mapOf(end) === id));
  if (links.length === 0 && draft.links.isWhole())
    origin.at('id').report(`needs a portal in links.yaml, with ${quote(`${id}/exit`)} as one end`);
  for (const [index, link] of links.entries()) {
    const outside = maps.get(link.value.ends.map(mapOf).find((map) => map !== id) ?? '');
    if (index > 0)
      link.origin.at('ends').report(`${quote(id)} already has its one way in, ${quote(links[0]?.value.id ?? '')}`);
    else if (link.value.kind !== 'portal')
      link.origin.at('kind').report('the way into a dungeon or raid must be a portal');
    else if (outside && isInstance(outside))
      link.origin.at('ends').report('one end must be outside any dungeon or raid');
  }
}

export function checkInstances(draft: Draft, maps: Table<WorldMap>): void {
  for (const { value, origin } of draft.maps.entries()) {
    if (!('rooms' in value)) continue;
    checkRanks(draft, value, origin);
    checkWayIn(draft, maps, value.id, origin);
  }
}
