// What a browser and the server say to each other on the socket at /play: one MessagePack value a frame.

import { z } from 'zod';
import type { Codex, Table } from '../../content/content.ts';
import { LANGUAGES, type Language } from '../../content/schema/common.ts';
import type { Siege } from '../../content/schema/siege.ts';
import type { Translations } from '../../content/translations.ts';
import type { LevelRange, MapKind, WorldMap } from '../../content/world-map.ts';
import { commandSchema, MAX_CHAT_LENGTH } from '../commands.ts';
import type { Cue, GameEvent } from '../events.ts';
import type { BotCard, PersonView } from '../people.ts';
import type { Boards, EntityView, SelfView } from '../views.ts';
import type { Wording } from '../typed/wording.ts';

/** Chosen by the client, and returned in the `reply`. */
const request = z.int().min(0);
const word = z.string().max(80);
const password = z.string().max(200);
const credentials = { account: word, password };

export const clientMessageSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('register'), request, ...credentials }),
  z.strictObject({ type: z.literal('login'), request, ...credentials }),
  /** Logs in with the token of an earlier `account` message. */
  z.strictObject({ type: z.literal('resume'), request, token: word }),
  /** Ends the account's other logins and connections. An `account` message brings the new token. */
  z.strictObject({ type: z.literal('password'), request, password, replacement: password }),
  /** The token stops working. */
  z.strictObject({ type: z.literal('logout'), request }),
  z.strictObject({ type: z.literal('language'), request, language: z.enum(LANGUAGES) }),
  /** Makes a character and enters the world with it. */
  z.strictObject({
    type: z.literal('create'),
    request,
    name: word,
    faction: word,
    class: word,
    profession: word,
    veteran: z.boolean().optional(),
  }),
  /** A client that comes back by itself gives `since`, the tick of its first frame. It is refused if another has entered later. */
  z.strictObject({
    type: z.literal('enter'),
    request,
    character: z.int().positive(),
    since: z.int().min(0).optional(),
  }),
  /** Back to the list of characters. */
  z.strictObject({ type: z.literal('leave'), request }),
  z.strictObject({ type: z.literal('command'), request, command: commandSchema }),
  /** Who is online, of those whose name or guild holds the text. A `people` message comes before the reply. */
  z.strictObject({ type: z.literal('who'), request, text: word }),
  /** A `card` message comes before the reply. */
  z.strictObject({ type: z.literal('card'), request, name: word }),
  /** The chat box as typed: words to say, a `/command`, or a game master's `.console line`. */
  z.strictObject({ type: z.literal('typed'), request, text: z.string().max(MAX_CHAT_LENGTH + 40) }),
]);
export type ClientMessage = z.output<typeof clientMessageSchema>;

/** The codex with each table as a list. */
export type CodexLists = { [K in keyof Codex]: Codex[K] extends Table<infer T> ? T[] : never };

export interface MapHeading {
  id: string;
  name: string;
  kind: MapKind;
  territory: string;
  levels: LevelRange | null;
  difficulties: WorldMap['difficulties'];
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
