import type { WorkKind } from '../content/schema/siege.ts';
import type { Area, Point } from '../kernel/geometry.ts';
import type { Random } from '../kernel/random.ts';
import type { Body, Character } from '../protocol/bodies.ts';
import type { CopyTerms } from '../protocol/messages.ts';
import type { PartyCard } from '../protocol/parties.ts';
import type { BattleOrder, CrownState, Decree, Side } from '../protocol/siege.ts';
import type { Ledger } from '../rules/ledger.ts';

export interface Foe {
  id: number;
  threat: number;
  /** A pet's counts as its owner's. */
  damage: number;
}

/** What a corpse holds for one character. */
export interface Spoils {
  owner: number;
  zen: number;
  items: string[];
}

/** In place of a spawn: it was called into a fight, and is gone when that ends. */
export const SUMMONED = -1;

export interface Monster extends Body {
  kind: 'monster';
  monster: string;
  /** An index into the map's spawns, or SUMMONED. */
  spawn: number;
  /** Its power before any enrage. */
  calmPower: number;
  /** Where it goes back to when it gives up. */
  home: Point;
  /** While `gone`, it waits unseen to respawn. */
  mode: 'idle' | 'chase' | 'return' | 'corpse' | 'gone';
  /** When it next roams, or when its corpse vanishes. */
  dueAt: number;
  respawnAt: number;
  /** In the order in which they joined the fight. */
  foes: Foe[];
  spoils: Spoils[];
  /** When each of its kind's mechanics is next due. */
  mechanicsAt: number[];
}

export interface Pet extends Body {
  kind: 'pet';
  monster: string;
  owner: number;
}

/** Ground that is about to erupt. */
export interface Mark extends Point {
  id: number;
  radius: number;
  source: number;
  strength: number;
  starts: number;
  ends: number;
}

/** A gate, statue or life stone. It can be attacked, and neither moves nor strikes. */
export interface Structure extends Body {
  kind: 'structure';
  structure: WorkKind | 'lifeStone';
  /** Of a life stone, its guild's id. */
  number: number;
  /** Of a life stone, its guild's name. */
  guild: string;
  side: Side;
  area: Area;
  open: boolean;
  defense: number;
  defenseLevel: number;
  lifeLevel: number;
  regenLevel: number;
  builtAt: number;
}

/** Enough of a character to name it after it has logged out. */
export interface Holder {
  id: number;
  name: string;
  guild: string | null;
}

/** A machine's stone in the air. */
export interface Shot extends Point {
  id: number;
  machine: number;
  operator: number;
  fired: number;
  lands: number;
}

export interface CastleState {
  structures: Structure[];
  /** By fitting: who stands on it or operates it, in the order of arriving. The first holds it. */
  holders: Record<number, Holder[]>;
  shots: Shot[];
  crown: CrownState;
  /** Whether the crown's holder gained time in the last tick. */
  gaining: boolean;
  /** In ticks. */
  progress: Partial<Record<Side, number>>;
  orders: Partial<Record<Side, BattleOrder>>;
  sightings: Partial<Record<Side, Point[]>>;
  /** By character: its seconds in this battle, and the tick from which it may respawn. */
  served: Record<number, number>;
  respawns: Record<number, number>;
  /** Those who are inside as defenders, or were when they logged out. */
  garrison: number[];
}

export type Creature = Monster | Pet | Structure;
export type Fighter = Character | Creature;

/** All that a zone owns. Lists of bodies are in order of id. */
export interface ZoneState {
  id: string;
  map: string;
  /** A checksum of the map that the state was made on. */
  layout: number;
  /** For a dungeon or raid. */
  copy: (CopyTerms & { wipes: number }) | null;
  random: Random;
  nextId: number;
  characters: Character[];
  monsters: Monster[];
  pets: Pet[];
  marks: Mark[];
  /** Copies of the realm's, in order of id. */
  parties: PartyCard[];
  decree: Decree;
  castle: CastleState | null;
  /** For each of the map's nodes, the tick from which it can be gathered. */
  nodesBackAt: number[];
  ledger: Ledger;
}
