// What the server says to a browser on the socket at /play: one MessagePack value a frame.

import type { Codex, Table } from '../../content/content.ts';
import type { Language } from '../../content/schema/common.ts';
import type { Siege } from '../../content/schema/siege.ts';
import type { Translations } from '../../content/translations.ts';
import type { LevelRange, MapKind, WorldMap } from '../../content/world-map.ts';
import type { Cue, GameEvent } from '../events.ts';
import type { Answers, AnyOf } from '../extensions.ts';
import type { BotCard, PersonView } from '../people.ts';
import type { Wording } from '../typed/wording.ts';
import type { Boards, EntityView, SelfView } from '../views.ts';

/** The codex with each table as a list. */
export type CodexLists = { [K in keyof Codex]: Codex[K] extends Table<infer T> ? T[] : never };

export interface MapHeading {
  id: string;
  name: string;
  kind: MapKind;
  territory: string;
  levels: LevelRange | null;
  difficulties: WorldMap['difficulties'];
  /** The ids of a dungeon's or raid's bosses. */
  bosses: string[];
}

/** A map without what has to be found by looking. */
export type MapView = Omit<WorldMap, 'spawns' | 'nodes' | 'npcs'>;

export interface CharacterChoice {
  id: number;
  name: string;
  faction: string;
  class: string;
  level: number;
  map: string;
}

/** As `/realms` lists it. */
export interface RealmListing {
  name: string;
  players: number;
  /** Null while it is moving, or if no node holds it. */
  node: string | null;
  /** Whether players who name no realm get this one. */
  usual: boolean;
}

export type ServerMessage =
  | {
      type: 'welcome';
      codex: CodexLists;
      maps: MapHeading[];
      siege: Siege | null;
      translations: Translations;
      /** Whether a new character may start at the highest level. */
      veterans: boolean;
      registration: 'open' | 'closed';
      language: Language;
      online: number;
    }
  | { type: 'account'; account: string; token: string; gameMaster: boolean; characters: CharacterChoice[] }
  /** `request` is null when the message could not be read, and for a game master's notice. `text` is output to show in the chat. */
  | { type: 'reply'; request: number | null; ok: true; text?: string }
  /** `wording` says it better to a person, where the `error` alone does not say enough. */
  | { type: 'reply'; request: number | null; ok: false; error: string; message: string; wording?: Wording }
  /** The first fifty of `total`: people before bots, and then those nearest in level. */
  | { type: 'people'; request: number; total: number; people: PersonView[] }
  | { type: 'card'; request: number; card: BotCard }
  | AnyOf<Answers>
  /** Sent on entering and on every change of map. Everything in view is forgotten. */
  | { type: 'map'; map: MapView }
  /** Made of each tick's `delta` by a `FrameReader`. `entities` are those that are new or changed, and `self` and each of the `boards` are left out while unchanged. */
  | {
      type: 'frame';
      tick: number;
      clock: number;
      self?: SelfView;
      boards?: Partial<Boards>;
      entities: EntityView[];
      gone: number[];
      cues: Cue[];
      events: GameEvent[];
    }
  /** The character is out of the world. `replaced` means that another connection took it over. */
  | { type: 'left'; reason: 'asked' | 'replaced' | 'logged-out' | 'shutdown' };
