// What a plug-in is given, and what it gives. All of it is public API.
// A plug-in runs inside the tick, so it keeps what it must remember in its `state`, and uses no timers, promises, `Date` or `Math.random`.

import type { SpotKind } from '../content/world-map.ts';
import type { Point } from '../kernel/geometry.ts';
import type { PlayerCommand } from '../protocol/commands.ts';
import type { GameEvent } from '../protocol/events.ts';
import type { PluginText, WindowBlock } from '../protocol/windows.ts';
import type { Beast, Being, Chance, MapInfo, MechanicTerms, Person, ZoneTools } from '../protocol/zone-tools.ts';

/** What a plug-in keeps, for editors: `Plugin<{ character: { waves: number } }>`. */
export interface StateTypes {
  character?: unknown;
  zone?: unknown;
  realm?: unknown;
  bot?: unknown;
  /** Its pack files, by name. */
  content?: unknown;
}

/** Someone who stands still on a map, such as a vendor. */
export interface NpcInfo extends Readonly<Point> {
  readonly id: number;
  /** Its id in the pack. */
  readonly npc: string;
  readonly name: string;
}

/** A map of the pack, whether or not it is running. */
export interface MapDetails extends MapInfo {
  /** A faction's id, `neutral` or `contested`. */
  readonly territory: string;
  /** The lowest and highest level that it is meant for. */
  readonly levels: readonly [number, number] | null;
  readonly npcs: readonly Omit<NpcInfo, 'id'>[];
}

/** The ids in the pack, for checking a file that names them. */
export interface PackIds {
  readonly maps: readonly string[];
  readonly items: readonly string[];
  readonly monsters: readonly string[];
  readonly npcs: readonly string[];
}

/** One of a plug-in's files in a pack. */
export interface PluginFile<T> {
  /** The value with no file in the pack. If it is an object, a file's fields are laid over it. */
  initial(): T;
  /** Says what is wrong with a value, if anything is. */
  check?(value: T, pack: PackIds): string | null | undefined;
}

/** One running map, to be looked at. Distances are in tiles. */
export interface ZoneLook<S extends StateTypes = StateTypes> {
  /** Tells a zone from the realm, in an event's hook or a message's handler. */
  readonly where: 'zone';
  /** There are ten a second. */
  readonly tick: number;
  readonly map: MapDetails;
  readonly maps: readonly MapDetails[];
  /** The plug-in's pack files, by name. */
  readonly content: S['content'];
  /** What the plug-in keeps in this zone. */
  readonly state: S['zone'];
  /** A read-only copy of what the plug-in keeps in the realm, which is up to two ticks old. */
  readonly realmState: S['realm'];
  /** What the plug-in keeps in a character that is in this zone. */
  stateOf(character: Person | string): S['character'];
  /** Undefined if nobody of that name is in this zone. */
  character(name: string): Person | undefined;
  /** Everyone in this zone. */
  characters(): Person[];
  charactersNear(centre: Point, tiles: number): Person[];
  monstersNear(centre: Point, tiles: number): Beast[];
  npcsNear(centre: Point, tiles: number): NpcInfo[];
  /** Those whom a monster is fighting. */
  foesOf(monster: Being): Person[];
  /** The name that players know an item by. Undefined if the pack has no such item. */
  itemName(item: string): string | undefined;
}

/** Where a message goes: to a character wherever it is, or to every zone of a map. */
export type Address = { character: string } | { map: string };

/** One running map. */
export interface ZoneContext<S extends StateTypes = StateTypes>
  extends ZoneLook<S>,
    Omit<ZoneTools, 'map' | 'giveZen' | 'giveItem'> {
  /** Makes Zen or items, or with a negative amount takes them away. False, with nothing done, if there is no room or too little. */
  giveZen(character: Person | string, amount: number): boolean;
  giveItem(character: Person | string, item: string, count: number): boolean;
  /** A line in one character's chat. */
  tell(character: Person | string, text: PluginText): void;
  /** A line in the chat of everyone in the realm. */
  announce(text: PluginText): void;
  /** Opens the window of one of the plug-in's `views`. */
  open(character: Person | string, view: string): void;
  /** To the plug-in's handler of that name: in the realm, unless there is an address. It arrives within two ticks. */
  send(message: string, data?: unknown, to?: Address): void;
}

/** What the realm knows of a character, wherever it is. */
export interface RosterEntry {
  readonly id: number;
  readonly name: string;
  readonly faction: string;
  readonly class: string;
  readonly profession: string;
  readonly level: number;
  readonly map: string;
  readonly online: boolean;
}

/** The owner of what spans maps. */
export interface RealmContext<S extends StateTypes = StateTypes> {
  /** Tells the realm from a zone, in an event's hook or a message's handler. */
  readonly where: 'realm';
  readonly tick: number;
  /** The realm's date and time, as milliseconds since 1970 in UTC. */
  readonly clock: number;
  readonly dice: Chance;
  readonly maps: readonly MapDetails[];
  /** The plug-in's pack files, by name. */
  readonly content: S['content'];
  /** What the plug-in keeps in the realm. */
  readonly state: S['realm'];
  /** The same as `state`, under the name that a zone has for it. */
  readonly realmState: S['realm'];
  /** What the plug-in keeps in a character that is offline. To reach one that may be online, send it a message. */
  stateOf(character: { name: string } | string): S['character'];
  /** Undefined if nobody has that name. */
  character(name: string): RosterEntry | undefined;
  /** Everyone, online or not. */
  characters(): RosterEntry[];
  /** The name that players know an item by. Undefined if the pack has no such item. */
  itemName(item: string): string | undefined;
  /** Makes Zen or items, and delivers them, online or not. They wait for room in the bag. False, with nothing done, for an unknown name or item, or less than one. */
  giveZen(character: { name: string } | string, amount: number): boolean;
  giveItem(character: { name: string } | string, item: string, count: number): boolean;
  /** A line in one character's chat, if it is online. */
  tell(character: { name: string } | string, text: PluginText): void;
  /** A line in everyone's chat. */
  announce(text: PluginText): void;
  /** To the plug-in's handler of that name: in the realm, unless there is an address. It arrives on the next tick. */
  send(message: string, data?: unknown, to?: Address): void;
}

export type Context<S extends StateTypes = StateTypes> = ZoneContext<S> | RealmContext<S>;

/** What a bot knows. It acts only by the moves that it plans. */
export interface BotMind<S extends StateTypes = StateTypes> {
  readonly self: Person;
  /** What it means to do in this hour. */
  readonly intent: string;
  readonly dice: Chance;
  /** What the plug-in keeps in this bot's mind. It is forgotten when the bot logs out. */
  readonly state: S['bot'];
  /** Read-only: what the plug-in keeps in the bot's character, and in the realm. */
  readonly characterState: S['character'];
  readonly realmState: S['realm'];
  /** The plug-in's pack files, by name. */
  readonly content: S['content'];
  readonly seat: BotSenses;
}

/** A bot's surroundings. */
export interface BotSenses {
  readonly tick: number;
  readonly map: MapDetails;
  readonly maps: readonly MapDetails[];
  /** Those that it can see. */
  charactersNear(tiles: number): Person[];
  monstersNear(tiles: number): Beast[];
  npcsNear(tiles: number): NpcInfo[];
  /** Why the command would be refused now, or null. */
  check(command: PlayerCommand): string | null;
}

export type Move =
  /** Until it is within so many tiles, or there. */
  | { walk: Point; within?: number }
  /** Any of the players' commands. If it is refused, the plan is dropped. */
  | { send: PlayerCommand }
  | { waitSeconds: number }
  /** To a map, or `map/spot`, where it spends the rest of its hour. Put it last: on arrival, the activity is asked anew. */
  | { travel: string }
  /** Until the target falls, or for a minute. */
  | { fight: number };

export interface Plan {
  /** As `clientless why` shows it. */
  doing: string;
  moves: Move[];
}

export interface Activity<S extends StateTypes = StateTypes> {
  /** It is asked whenever a bot with this intent has nothing to do. */
  intent: string;
  /** With null, the next activity for the intent is asked. The built-in one comes last. */
  plan(bot: BotMind<S>): Plan | null;
}

/** Something that interrupts a bot, whatever its intent. */
export interface PluginConcern<S extends StateTypes = StateTypes> {
  /** The built-in concern that it comes before, such as `recover`. Without this it interrupts only travel and activities. */
  before?: string;
  /** Why it applies now, or null. It is asked whenever a bot thinks, so keep it quick. */
  reason(bot: BotMind<S>): string | null;
  plan(bot: BotMind<S>): Plan;
}

/** A way for bots to spend an hour. The plug-in's `activities` say what they do in it. */
export interface PluginIntent {
  /** The kinds of spot that it needs. Day plans send bots to maps that have one. */
  spots: SpotKind[];
  /** The ids of the only maps that they may choose. */
  maps?: string[];
  /** How often day plans draw it, beside the weights in the catalog. */
  weight: number;
  /** The first and last hour in which they do. [22, 6] runs over midnight. */
  hours?: [number, number];
}

/** The words of a refusal, or the step that carries it out. Only that step may change anything. */
export type Ruling = PluginText | (() => void);

export interface PluginCommand<S extends StateTypes = StateTypes> {
  /** What follows its name, as in `[SIDES]`. */
  usage?: string;
  summary: PluginText;
  /** `text` is what was typed after its name. */
  check(zone: ZoneContext<S>, actor: Person, text: string): Ruling;
}

/** A pack gives it to a monster, or to a part of the castle, as its `behaviour`. */
export interface NpcBehaviour<S extends StateTypes = StateTypes> {
  /** For a monster that is not fighting, while someone is near. Gives the seconds until it is asked again at the latest, or null. */
  idle?(zone: ZoneContext<S>, monster: Beast): number | null;
  /** For a gate, statue or life stone, while it stands. */
  everySecond?(zone: ZoneContext<S>, structure: Being): void;
  /** For a fitting of the castle that someone operates. */
  use?(zone: ZoneContext<S>, actor: Person, fitting: Point): Ruling;
}

/** A special move, made every so often while the victim is in reach. */
export type BossMechanic<S extends StateTypes = StateTypes> = (
  zone: ZoneContext<S>,
  boss: Beast,
  victim: Being,
  terms: MechanicTerms,
) => void;

/** A kind of effect. An ability, talent or item uses it as `{ type: plugin, effect: NAME, power: 2 }`. */
export type PluginEffect<S extends StateTypes = StateTypes> = (
  zone: ZoneContext<S>,
  user: Person,
  target: Being,
  terms: { readonly power: number },
) => void;

/** Plain data, which JSON carries unchanged. */
export interface PluginData<T> {
  /** The value before anything is stored. */
  initial(): T;
  /** Says what is wrong with a value, if anything is. */
  check?(value: T): string | null | undefined;
}

/** From one `version` to the next. Each function gets a stored value, and gives the new one. */
export interface PluginMigration {
  /** What has changed, for whoever reads the code. */
  change?: string;
  character?(old: never): unknown;
  zone?(old: never): unknown;
  realm?(old: never): unknown;
  bot?(old: never): unknown;
}

/** `every` is in seconds. A job runs in each zone, unless its `owner` is the realm. */
export type PluginJob<S extends StateTypes = StateTypes> =
  | { every: number; owner?: 'zone'; run(zone: ZoneContext<S>): void }
  | { every: number; owner: 'realm'; run(realm: RealmContext<S>): void };

/** A window in the browser. */
export interface PluginView<S extends StateTypes = StateTypes> {
  title: PluginText;
  /** It is asked for each player in each tick, and can change nothing. With null, this player has no such window. */
  show(zone: ZoneLook<S>, viewer: Person): WindowBlock[] | null;
}

export interface PluginLine<S extends StateTypes = StateTypes> {
  /** What follows its name. */
  usage?: string;
  summary: string;
  /** Gives the reply: a text, an object, or nothing. To refuse, give `{ refusal: 'why' }`. */
  run(realm: RealmContext<S>, text: string): string | object | undefined;
}

/** Each runs where the event's `actor` is: in its zone, or in the realm if it is offline or there is no such character. */
export type PluginHooks<S extends StateTypes = StateTypes> = {
  [T in GameEvent['type']]?: (context: Context<S>, event: Readonly<GameEvent & { type: T }>) => void;
} & {
  /** It has come into the zone. */
  arrived?(zone: ZoneContext<S>, character: Person): void;
  /** It is about to leave the zone. */
  leaving?(zone: ZoneContext<S>, character: Person): void;
  /** For each who has earned a share of a kill. `monster` is its id in the pack. */
  killed?(zone: ZoneContext<S>, character: Person, monster: string): void;
  /** The character is about to be deleted. */
  deleted?(realm: RealmContext<S>, character: RosterEntry): void;
};

/** All names are lower-case letters, digits and hyphens. */
export interface Plugin<S extends StateTypes = StateTypes> {
  name: string;
  /** Of its state. It starts at 1. */
  version?: number;
  /** One for each version after the first, in order. */
  migrations?: PluginMigration[];
  /** Built-in features, and plug-ins that must be given before it. */
  dependsOn?: string[];
  /** What it keeps in each character, each zone, the realm, and each bot's mind. */
  state?: { [Owner in 'character' | 'zone' | 'realm' | 'bot']?: PluginData<S[Owner]> };
  /** Its files in the pack: `prizes` is read from `prizes.yaml`. */
  content?: unknown extends S['content']
    ? Record<string, PluginFile<unknown>>
    : { [File in keyof S['content']]: PluginFile<S['content'][File]> };
  /** Typed as `/name`. */
  commands?: Record<string, PluginCommand<S>>;
  /** Words for refusals. A command's `check` may return a key of these. */
  refusals?: Record<string, PluginText>;
  /** By the type of a built-in command: the words of a refusal, or nothing to let it through. */
  overrides?: {
    [T in PlayerCommand['type']]?: (
      zone: ZoneLook<S>,
      actor: Person,
      command: Readonly<PlayerCommand & { type: T }>,
    ) => PluginText | undefined;
  };
  /** By the type of any event, or the name of a hook. */
  on?: PluginHooks<S>;
  /** Work that is done every so often. */
  jobs?: PluginJob<S>[];
  /** What `send` calls. `character` is the name in the address, if there is one. */
  messages?: Record<string, (context: Context<S>, data: never, character: string | null) => void>;
  /** Its windows. */
  views?: Record<string, PluginView<S>>;
  /** New ways for bots to spend an hour. */
  intents?: Record<string, PluginIntent>;
  /** What bots do when they have an intent and nothing to do. */
  activities?: Activity<S>[];
  /** What interrupts bots. */
  concerns?: PluginConcern<S>[];
  /** What an idle monster, a structure or a fitting of the castle does. */
  behaviours?: Record<string, NpcBehaviour<S>>;
  /** Bosses' special moves. */
  mechanics?: Record<string, BossMechanic<S>>;
  /** New kinds of effect. */
  effects?: Record<string, PluginEffect<S>>;
  /** For the operator's console. Each is typed after the plug-in's name. */
  consoleLines?: Record<string, PluginLine<S>>;
  /** Runs whenever the server has started, when the pack may have changed. */
  reconcile?(realm: RealmContext<S>): void;
  /** Gets all its state, read-only, and gives a sentence for each thing in it that should be impossible. `simulate` reports them. */
  invariants?(state: {
    realm: S['realm'];
    zones: Record<string, S['zone']>;
    characters: Record<string, S['character']>;
  }): string[];
}
