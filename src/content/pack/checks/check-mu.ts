import { findPlace, type Table } from '../../content.ts';
import { type MuNumbers, muSchema } from '../../schema/mu.ts';
import type { WorldMap } from '../../world-map.ts';
import type { Draft } from '../draft/draft.ts';
import { quote } from '../problems.ts';

/** Null if the pack has no numbers for MU clients, or faulty ones. */
export function checkedMuNumbers(draft: Draft, maps: Table<WorldMap>): MuNumbers | null {
  const file = draft.mu?.parse(muSchema);
  if (!file) return null;
  const { value: numbers, origin } = file;
  const { classes, abilities: skills, monsters, npcs, items } = draft;
  for (const [field, table] of Object.entries({ classes, skills, maps: draft.maps, monsters, npcs, items })) {
    for (const id of Object.keys(origin.at(field).data ?? {})) table.expect(id, origin.at(field, id));
  }
  const { faction, place } = numbers.newcomers;
  draft.factions.expect(faction, origin.at('newcomers', 'faction'));
  const areMapsWhole = draft.maps.isWhole() && maps.size === draft.maps.values().length;
  if (areMapsWhole && !findPlace(maps, place))
    origin.at('newcomers', 'place').report(`there is no place ${quote(place)}`);
  return numbers;
}
