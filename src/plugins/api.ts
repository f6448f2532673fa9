// What a plug-in is given, and what it gives. All of it is public API.
// A plug-in runs inside the tick: it keeps no state of its own, and uses no timers, promises, `Date` or `Math.random`.
import type { Visual } from '../content/looks.ts';
import type { Intent } from '../content/schema/bots.ts';
import type { SpotKind } from '../content/world-map.ts';
import type { Point } from '../kernel/geometry.ts';
import type { Command } from '../protocol/commands.ts';
import type { Life } from '../protocol/views.ts';

/** Seeded, so that runs repeat. */
export interface Chance {
  /** A whole number, with both ends included. */
  between(least: number, most: number): number;
  chance(odds: number): boolean;
  /** Undefined if there are none. */
  any<T>(options: Iterable<T>): T | undefined;
}

/** Anything that has health. */
export interface Being extends Readonly<Point> {
  readonly id: number;
  readonly level: number;
  readonly life: Life;
  readonly health: number;
  readonly maxHealth: number;
  /** About the damage of its plain blow. */
  readonly power: number;
}

/** A character, whether a person or a bot plays it. */
export interface Person extends Being {
  readonly name: string;
  readonly faction: string;
  readonly class: string;
  readonly zen: number;
  readonly bag: readonly { readonly item: string; readonly count: number }[];
}

export interface Beast extends Being {
  /** Its id in the pack. */
  readonly monster: string;
}

export interface Terrain {
  readonly id: string;
  readonly spots: readonly (Readonly<Point> & {
    readonly id: string;
    readonly name: string;
    readonly kind: SpotKind;
    readonly radius: number;
  })[];
}

/** One running map. Distances are in tiles. */
export interface ZoneTools {
  /** There are ten a second. */
  readonly tick: number;
  readonly map: Terrain;
  readonly dice: Chance;
  charactersNear(centre: Point, tiles: number): Person[];
  /** Those whom a monster is fighting. */
  foesOf(monster: Being): Person[];
  /** It does nothing where the two may not fight. */
  hit(source: Being, target: Being, strength: number): void;
  heal(source: Being, target: Being, amount: number): void;
  /** Only draws. */
  show(source: Being, target: Being, visual: Visual): void;
  /** Marks the ground, and hits whoever is still on it after so long. */
  mark(source: Being, centre: Point, tiles: number, seconds: number, strength: number): void;
  /** Until its fight is over. */
  empower(monster: Being, factor: number): void;
  /** The new monster is gone when its fight is over. Without `foe`, it picks one of the summoner's. */
  summon(summoner: Being, monster: string, foe?: Being): void;
  /** Has a monster that is not fighting walk there. */
  walk(monster: Being, goal: Point): void;
  /** Now and then has it stroll about its camp. Gives the seconds until it next will. */
  roam(monster: Being): number;
  /** Has it set upon the nearest that it notices. False if nobody is anywhere near, in which case it is woken before anybody is. */
  ambush(monster: Being): boolean;
  /** To those within earshot. */
  say(speaker: Being, text: string): void;
  /** Makes Zen or items, or with a negative amount takes them away. False, with nothing done, if there is no room or too little. */
  giveZen(character: Person, amount: number): boolean;
  giveItem(character: Person, item: string, count: number): boolean;
}

/** What a bot knows. It acts only by the steps that it plans. */
export interface BotMind {
  readonly self: Person;
  readonly dice: Chance;
  readonly seat: {
    readonly tick: number;
    readonly map: Terrain;
    /** Those that it can see. */
    charactersNear(tiles: number): Person[];
    monstersNear(tiles: number): Beast[];
    /** Why the command would be refused now, or null. */
    check(command: Command): string | null;
  };
}

export type Move =
  /** Until it is within so many tiles, or there. */
  | { walk: Point; within?: number }
  /** Any of the players' commands. If it is refused, the plan is dropped. */
  | { send: Command }
  | { waitSeconds: number }
  /** Until the target falls, or for a minute. */
  | { fight: number };

export interface Plan {
  /** As `clientless why` shows it. */
  doing: string;
  moves: Move[];
}

export interface Activity<Mind = BotMind, Result = Plan> {
  /** It is asked whenever a bot with this intent has nothing to do. */
  intent: Intent;
  /** With null, the next activity for the intent is asked. The built-in one comes last. */
  plan(bot: Mind): Result | null;
}

/** The words of a refusal, or the step that carries it out. Only that step may change anything. */
export type Ruling = string | (() => void);

export interface PluginCommand {
  /** What follows its name, as in `[SIDES]`. */
  usage?: string;
  summary: string;
  check(zone: ZoneTools, actor: Person, text: string): Ruling;
}

/** A pack gives it to a monster, or to a part of the castle, as its `behaviour`. */
export interface NpcBehaviour {
  /** For a monster that is not fighting, while someone is near. Gives the seconds until it is asked again at the latest, or null. */
  idle?(zone: ZoneTools, monster: Beast): number | null;
  /** For a gate, statue or life stone, while it stands. */
  everySecond?(zone: ZoneTools, structure: Being): void;
  /** For a fitting of the castle that someone operates. */
  use?(zone: ZoneTools, actor: Person, fitting: Point): Ruling;
}

/** The fields of its entry among a monster's `mechanics`. */
export interface MechanicTerms {
  readonly power: number;
  readonly monster: string | null;
  readonly count: number;
}

/** A special move, made every so often while the victim is in reach. */
export type BossMechanic = (zone: ZoneTools, boss: Beast, victim: Being, terms: MechanicTerms) => void;

/** All names are lower-case letters, digits and hyphens. */
export interface Plugin {
  name: string;
  activities?: Activity[];
  /** Typed as `/name`. */
  commands?: Record<string, PluginCommand>;
  behaviours?: Record<string, NpcBehaviour>;
  mechanics?: Record<string, BossMechanic>;
}
