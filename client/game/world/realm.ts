import type { Codex, Table } from '../../../src/content/content.ts';
import type { Siege } from '../../../src/content/schema/siege.ts';
import type { MapHeading, ServerMessage } from '../../../src/protocol/wire.ts';

/** What the server tells every visitor. */
export interface Realm {
  codex: Codex;
  maps: Table<MapHeading>;
  /** Null in a realm without a castle. */
  siegeRules: Siege | null;
  online: number;
  /** Whether a new character may start at the highest level. */
  veterans: boolean;
  /** Whether anyone may make an account. */
  takesAccounts: boolean;
}

function tableOf<T extends { id: string }>(entries: T[]): Table<T> {
  return new Map(entries.map((entry) => [entry.id, entry]));
}

export function realmOf(welcome: Extract<ServerMessage, { type: 'welcome' }>): Realm {
  const { codex, maps, siege, online, veterans, registration } = welcome;
  return {
    online,
    veterans,
    takesAccounts: registration === 'open',
    siegeRules: siege,
    maps: tableOf(maps),
    codex: {
      factions: tableOf(codex.factions),
      classes: tableOf(codex.classes),
      abilities: tableOf(codex.abilities),
      items: tableOf(codex.items),
      professions: tableOf(codex.professions),
      resources: tableOf(codex.resources),
      recipes: tableOf(codex.recipes),
      monsters: tableOf(codex.monsters),
      npcs: tableOf(codex.npcs),
      links: tableOf(codex.links),
    },
  };
}
