import { findPlace, type Table } from '../../content.ts';
import type { Ability } from '../../schema/classes.ts';
import { type MuNumbers, muSchema } from '../../schema/mu.ts';
import type { WorldMap } from '../../world-map.ts';
import type { Draft } from '../draft/draft.ts';
import { quote } from '../problems.ts';

/** A client sends only the number, so an inherited ability gives its own up to one of a later pack. */
function withoutClashes(draft: Draft, skills: MuNumbers['skills']): MuNumbers['skills'] {
  const layerOf = (id: string): number => draft.muSkills.findLastIndex((ids) => ids.includes(id));
  const numbered = draft.abilities.values().filter(({ id }) => Object.hasOwn(skills, id));
  const displaces = (one: Ability, other: Ability): boolean =>
    skills[one.id] === skills[other.id] &&
    one.class === other.class &&
    (one.spec ?? other.spec) === (other.spec ?? one.spec) &&
    layerOf(one.id) > layerOf(other.id);
  const lost = numbered.filter((each) => numbered.some((other) => displaces(other, each))).map(({ id }) => id);
  return Object.fromEntries(Object.entries(skills).filter(([id]) => !lost.includes(id)));
}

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
  return { ...numbers, skills: withoutClashes(draft, numbers.skills) };
}
