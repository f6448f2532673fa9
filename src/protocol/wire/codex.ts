// The codex as a client gets it.
import type { Codex, Table } from '../../content/content.ts';
import type { CodexLists } from './messages.ts';

export type Prepare = <T extends { id: string }>(entry: T) => T;

export function tableOf<T extends { id: string }>(
  entries: readonly T[],
  prepare: Prepare = (entry) => entry,
): Table<T> {
  return new Map(entries.map((entry) => [entry.id, prepare(entry)]));
}

/** `prepare` may change each entry, as to translate it. */
export function codexOf(lists: CodexLists, prepare?: Prepare): Codex {
  return {
    factions: tableOf(lists.factions, prepare),
    classes: tableOf(lists.classes, prepare),
    abilities: tableOf(lists.abilities, prepare),
    specs: tableOf(lists.specs, prepare),
    talents: tableOf(lists.talents, prepare),
    auras: tableOf(lists.auras, prepare),
    items: tableOf(lists.items, prepare),
    professions: tableOf(lists.professions, prepare),
    resources: tableOf(lists.resources, prepare),
    recipes: tableOf(lists.recipes, prepare),
    monsters: tableOf(lists.monsters, prepare),
    npcs: tableOf(lists.npcs, prepare),
    links: tableOf(lists.links, prepare),
    quests: tableOf(lists.quests, (quest) => quest),
  };
}
