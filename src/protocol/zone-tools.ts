// What monsters' behaviours and plug-ins can see and do in a zone. All of it is public API.
import type { Visual } from '../content/looks.ts';
import type { MapKind, SpotKind } from '../content/world-map.ts';
import type { Point } from '../kernel/geometry.ts';
import type { Life } from './views.ts';

/** Seeded, so that runs repeat. */
export interface Chance {
  /** A whole number, with both ends included. */
  between(least: number, most: number): number;
  chance(odds: number): boolean;
  /** Undefined if there are none. */
  any<T>(options: Iterable<T>): T | undefined;
}

/** Anything that has health. It can be read, and never changed. */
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
  readonly profession: string;
  /** The id of the map that it is on. */
  readonly map: string;
  readonly zen: number;
  readonly bag: readonly { readonly item: string; readonly count: number }[];
}

export interface Beast extends Being {
  /** Its id in the pack. */
  readonly monster: string;
}

export interface MapInfo {
  readonly id: string;
  readonly name: string;
  readonly kind: MapKind;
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
  readonly map: MapInfo;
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

/** The fields of its entry among a monster's `mechanics`. */
export interface MechanicTerms {
  readonly power: number;
  readonly monster: string | null;
  readonly count: number;
}
