import type { Codex, Table } from '../../../src/content/content.ts';
import type { Siege } from '../../../src/content/schema/siege.ts';
import type { Translations } from '../../../src/content/translations.ts';
import type { Prepare } from '../../../src/protocol/wire/codex.ts';
import { codexOf, tableOf } from '../../../src/protocol/wire/codex.ts';
import type { MapHeading, ServerMessage } from '../../../src/protocol/wire/messages.ts';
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
    untranslatedCodex: codexOf(codex),
  };
}

/** Where the names of ids are looked up. */
export type Names = Pick<Realm, 'codex' | 'maps' | 'translations'>;
