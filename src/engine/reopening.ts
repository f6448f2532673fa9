// A stored realm meets a pack that may have changed since it was saved.

import { type Content, entryOf, type Table } from '../content/content.ts';
import { isInstance } from '../content/world-map.ts';
import type { Character, Task } from '../protocol/bodies.ts';
import type { TaskKind } from '../protocol/views.ts';
import { openRealm } from '../realm/realm.ts';
import { addLedger } from '../rules/ledger.ts';
import { createZone, findFooting, reopenZone } from '../zone/opening.ts';
import type { EngineOptions } from './api.ts';
import { Calendar } from './calendar.ts';
import { HeadOffice } from './head-office.ts';
import { travellersIn } from './mail.ts';
import { Site } from './site.ts';
import { charactersIn, type Snapshot } from './snapshot.ts';
import type { World } from './tick.ts';

const NAMED_IN_ERROR = 8;

/** With the pack that it was saved under, this changes nothing. */
export function openWorld(options: EngineOptions, snapshot: Snapshot): World {
  const { content, settings } = options;
  const { seed, tick, mail, submissions } = snapshot;
  fitToContent(content, snapshot);
  const sites = new Map<string, Site>();
  for (const map of content.maps.values()) {
    const stored = snapshot.sites.find(({ zone }) => zone.id === map.id);
    if (stored) sites.set(map.id, new Site(reopenZone(options, stored.zone, seed, tick), stored));
    else if (!isInstance(map)) sites.set(map.id, new Site(createZone(options, map, null, seed, tick)));
  }
  for (const stored of snapshot.sites) {
    const { id, copy, map } = stored.zone;
    if (copy && content.maps.has(map)) sites.set(id, new Site(reopenZone(options, stored.zone, seed, tick), stored));
  }
  const calendar = new Calendar(snapshot);
  const office = new HeadOffice(openRealm(content, settings, snapshot.realm, snapshot), snapshot.planner, calendar);
  return { calendar, office, sites, mail, submissions };
}

/** Throws if characters have something that the pack lacks, as going on would lose it. Otherwise it mends what is only passing. */
function fitToContent(content: Content, snapshot: Snapshot): void {
  const characters = charactersIn(snapshot);
  const banked = snapshot.realm.guilds.flatMap(({ bank }) =>
    lacking(
      content.items,
      'item',
      bank.items.map(({ item }) => item),
    ),
  );
  const missing = [...new Set([...characters.flatMap((character) => missingFor(content, character)), ...banked])];
  if (missing.length > 0) {
    const more = missing.length > NAMED_IN_ERROR ? `, and ${missing.length - NAMED_IN_ERROR} more` : '';
    throw new Error(
      `The stored realm uses what this pack lacks: ${missing.slice(0, NAMED_IN_ERROR).join(', ')}${more}.`,
    );
  }
  for (const character of characters) if (character.task && !isPossible(content, character.task)) character.task = null;
  for (const character of [
    ...travellersIn(snapshot.mail),
    ...snapshot.realm.members.flatMap(({ stored }) => stored ?? []),
  ]) {
    findFooting(entryOf(content.maps, character.map), character);
  }
  // What was won on a map that is gone is still in people's bags.
  for (const { zone } of snapshot.sites.filter((site) => !content.maps.has(site.zone.map))) {
    addLedger(snapshot.realm.ledger, zone.ledger);
  }
  const { realm } = snapshot;
  realm.copies = realm.copies.filter(({ map }) => content.maps.has(map));
  realm.queue = realm.queue.filter(({ map }) => content.maps.has(map));
}

function lacking(table: Table<unknown>, what: string, ids: string[]): string[] {
  return ids.filter((id) => !table.has(id)).map((id) => `the ${what} "${id}"`);
}

function missingFor(content: Content, character: Character): string[] {
  return [
    ...lacking(content.maps, 'map', [character.map, character.returnTo?.map ?? character.map]),
    ...lacking(content.factions, 'faction', [character.faction]),
    ...lacking(content.classes, 'class', [character.class]),
    ...lacking(content.professions, 'profession', [character.profession]),
    ...lacking(content.items, 'item', [...character.bag.map(({ item }) => item), ...Object.values(character.gear)]),
  ];
}

function isPossible(content: Content, { kind, subject }: Task): boolean {
  const subjects: Partial<Record<TaskKind, Table<unknown>>> = {
    cast: content.abilities,
    eat: content.items,
    drink: content.items,
    craft: content.recipes,
  };
  return subjects[kind]?.has(subject) ?? true;
}
