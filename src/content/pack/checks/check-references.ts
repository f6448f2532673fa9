import { findPlace, type Table } from '../../content.ts';
import type { CatalogEntry } from '../../schema/bots.ts';
import { CONTESTED, NEUTRAL, type WorldMap } from '../../world-map.ts';
import type { Draft } from '../draft/draft.ts';
import type { Located, Origin } from '../files/origin.ts';
import type { Manifest } from '../layers.ts';
import { quote } from '../problems.ts';

/** A table that ids can point into. */
export interface Target {
  expect(id: string, origin: Origin): void;
}

function expectAll(target: Target, ids: readonly string[], list: Origin): void {
  for (const [index, id] of ids.entries()) target.expect(id, list.at(index));
}

function checkCharacters(draft: Draft): void {
  for (const { value, origin } of draft.factions.entries()) {
    draft.maps.expect(value.capital, origin.at('capital'));
    if (value.id === NEUTRAL || value.id === CONTESTED) origin.at('id').report('is reserved for territories');
  }
  for (const { value, origin } of draft.classes.entries()) {
    if (value.pet !== null) draft.monsters.expect(value.pet, origin.at('pet'));
  }
  for (const { value, origin } of draft.namedBots.entries()) {
    draft.factions.expect(value.faction, origin.at('faction'));
    draft.classes.expect(value.class, origin.at('class'));
    if (value.profession !== undefined) draft.professions.expect(value.profession, origin.at('profession'));
  }
}

function checkGoods(draft: Draft): void {
  const { items, professions } = draft;
  for (const { value, origin } of items.entries()) {
    if (value.kind === 'gear') expectAll(draft.classes, value.classes, origin.at('classes'));
  }
  for (const { value, origin } of draft.resources.entries()) {
    professions.expect(value.profession, origin.at('profession'));
    items.expect(value.item, origin.at('item'));
  }
  for (const { value, origin } of draft.recipes.entries()) {
    professions.expect(value.profession, origin.at('profession'));
    items.expect(value.makes, origin.at('makes'));
    for (const item of Object.keys(value.needs)) items.expect(item, origin.at('needs', item));
  }
  for (const { value, origin } of draft.monsters.entries()) {
    for (const [index, drop] of value.drops.entries()) items.expect(drop.item, origin.at('drops', index, 'item'));
    for (const [index, mechanic] of value.mechanics.entries()) {
      if (mechanic.monster !== null) draft.monsters.expect(mechanic.monster, origin.at('mechanics', index, 'monster'));
    }
  }
  for (const { value, origin } of draft.npcs.entries()) {
    expectAll(items, value.vendor?.sells ?? [], origin.at('vendor', 'sells'));
  }
}

/** Judges the built map, and looks the id up in the file, so that it holds however a map is described. */
function checkMap(draft: Draft, map: WorldMap, origin: Origin): void {
  const expectEach = (target: Target, ids: string[]): void => {
    for (const id of new Set(ids)) target.expect(id, origin.findReference(id) ?? origin);
  };
  if (map.territory !== NEUTRAL && map.territory !== CONTESTED)
    draft.factions.expect(map.territory, origin.at('territory'));
  expectEach(
    draft.monsters,
    map.spawns.map(({ monster }) => monster),
  );
  expectEach(
    draft.npcs,
    map.npcs.map(({ npc }) => npc),
  );
  expectEach(
    draft.resources,
    map.nodes.map(({ resource }) => resource),
  );
}

function checkLinks(draft: Draft, maps: Table<WorldMap>): void {
  for (const { value, origin } of draft.links.entries()) {
    if (value.kind === 'taxi' && value.faction !== null) draft.factions.expect(value.faction, origin.at('faction'));
    const [from, to] = value.ends.map((end) => end.split('/')[0]);
    if (from === to) origin.at('ends').report('must be on two different maps');
    for (const [index, end] of value.ends.entries()) {
      const [mapId = '', stopId = ''] = end.split('/');
      draft.maps.expect(mapId, origin.at('ends', index));
      const stops = maps.get(mapId)?.stops.map((stop) => stop.id);
      if (!stops || stops.includes(stopId)) continue;
      const hint = stops.length > 0 ? `; choose from ${stops.join(', ')}` : '';
      origin.at('ends', index).report(`the map ${quote(mapId)} has no stop ${quote(stopId)}${hint}`);
    }
  }
}

export function checkCatalogEntry({ value, origin }: Located<CatalogEntry>, maps: Target, professions: Target): void {
  expectAll(maps, value.places, origin.at('places'));
  expectAll(professions, value.professions, origin.at('professions'));
}

export function checkManifest(draft: Draft, maps: Table<WorldMap>, { value, origin }: Located<Manifest>): void {
  for (const item of Object.keys(value.starterKit ?? {})) draft.items.expect(item, origin.at('starterKit', item));
  for (const [index, { item }] of (value.fishing ?? []).entries()) {
    draft.items.expect(item, origin.at('fishing', index, 'item'));
  }
  if (!value.staging) return;
  const { faction, class: classId, place } = value.staging;
  const [mapId = ''] = place.split('/');
  draft.factions.expect(faction, origin.at('staging', 'faction'));
  draft.classes.expect(classId, origin.at('staging', 'class'));
  draft.maps.expect(mapId, origin.at('staging', 'place'));
  if (maps.has(mapId) && !findPlace(maps, place))
    origin.at('staging', 'place').report(`there is no place ${quote(place)}`);
}

/** Reports every id that points nowhere. `maps` holds the maps that could be built. */
export function checkReferences(draft: Draft, maps: Table<WorldMap>): void {
  checkCharacters(draft);
  checkGoods(draft);
  checkLinks(draft, maps);
  for (const { value, origin } of draft.maps.entries()) {
    const map = maps.get(value.id);
    if (map) checkMap(draft, map, origin);
  }
  for (const entry of draft.catalog.entries()) checkCatalogEntry(entry, draft.maps, draft.professions);
}
