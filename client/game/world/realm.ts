import type { Codex, Table } from '../../../src/content/content.ts';
import type { Siege } from '../../../src/content/schema/siege.ts';
import type { Translations } from '../../../src/content/translations.ts';
import type { CodexLists, MapHeading, ServerMessage } from '../../../src/protocol/wire/messages.ts';
import { translated } from '../text/pack-text.ts';
import { translatedSiege } from './translation.ts';

/** What the server tells every visitor. */
export interface Realm {
  codex: Codex;
  /** For reading typed names, which may be in either language. */
  untranslatedCodex: Codex;
  maps: Table<MapHeading>;
  /** Null in a realm without a castle. */
  siegeRules: Siege | null;
  translations: Translations;
  online: number;
  /** Whether a new character may start at the highest level. */
  veterans: boolean;
  /** Whether anyone may make an account. */
  takesAccounts: boolean;
}

type Prepare = <T extends { id: string }>(entry: T) => T;

function tableOf<T extends { id: string }>(entries: T[], prepare: Prepare): Table<T> {
  return new Map(entries.map((entry) => [entry.id, prepare(entry)]));
}

function codexOf(lists: CodexLists, prepare: Prepare): Codex {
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

export function realmOf(welcome: Extract<ServerMessage, { type: 'welcome' }>): Realm {
  const { codex, maps, siege, translations, online, veterans, registration } = welcome;
  const translate: Prepare = (entry) => translated(translations, entry);
  return {
    online,
    veterans,
    takesAccounts: registration === 'open',
    translations,
    siegeRules: siege && translatedSiege(translations, siege),
    maps: tableOf(maps, translate),
    codex: codexOf(codex, translate),
    untranslatedCodex: codexOf(codex, (entry) => entry),
  };
}

/** Where the names of ids are looked up. */
export type Names = Pick<Realm, 'codex' | 'maps' | 'translations'>;
