import { z } from 'zod';
import type { FittingLook, StructureLook } from '../content/looks.ts';
import type { AuraKind } from '../content/schema/effects.ts';
import type { Slot } from '../content/schema/items.ts';
import type { WorkKind } from '../content/schema/siege.ts';
import type { Point } from '../kernel/geometry.ts';
import type { Pose } from './commands.ts';
import type {
  AnyOf,
  CharacterViewFields,
  SelfViewFields,
  StructureViewFields,
  TaskKinds,
  ViewFields,
} from './extensions.ts';
import type { Stack } from './goods.ts';
import type { WindowView } from './windows.ts';

/** A character sees this many tiles along each axis. */
export const VIEW_TILES = 24;

export const lifeSchema = z.enum(['alive', 'dead', 'ghost']);
export type Life = z.output<typeof lifeSchema>;

export type TaskKind = 'cast' | 'eat' | 'drink' | AnyOf<TaskKinds>;

interface Placed extends Point {
  id: number;
  /** Eighths of a turn; see `facingToward`. */
  facing: number;
  /** The tick at which it reaches x, y. Riders and ferries are at fractions of tiles. */
  arrives: number;
}

export interface NamedAuraView {
  id: string;
  source: number;
  stacks: number;
  /** A tick. */
  until: number;
}

export interface FighterView extends Placed {
  name: string;
  level: number;
  life: Life;
  health: number;
  maxHealth: number;
  target: number | null;
  fighting: boolean;
  /** Whether the viewer's side may fight it on this map. */
  hostile: boolean;
  auras: AuraKind[];
  /** Those of its auras that the pack names. */
  namedAuras: NamedAuraView[];
}

/** `subject` is the id of the ability, item, resource or recipe. */
export interface TaskView {
  kind: TaskKind;
  subject: string;
  started: number;
  ends: number;
}

export interface CharacterView extends FighterView, CharacterViewFields {
  kind: 'character';
  faction: string;
  class: string;
  /** Null until it has chosen, which counts as its class's first. */
  spec: string | null;
  /** How splendid its gear looks, from 0 to 3. */
  gearTier: number;
  pose: Pose;
  task: TaskView | null;
  /** `mount` is free flight. */
  riding: 'ferry' | 'taxi' | 'mount' | null;
}

export interface MonsterView extends FighterView {
  kind: 'monster';
  monster: string;
  /** A corpse that holds loot for the viewer. */
  lootable: boolean;
}

export interface PetView extends FighterView {
  kind: 'pet';
  monster: string;
  owner: number;
}

/** A destroyed gate or statue stays in view, dead, as its ruin. */
export interface StructureView extends FighterView, StructureViewFields {
  kind: 'structure';
  structure: WorkKind | 'lifeStone';
  look: StructureLook;
  number: number;
  open: boolean;
  /** How far a life stone is built, from 0 to 1. Gates and statues have 1. */
  built: number;
}

/** A part of the castle that cannot be attacked. */
export interface FittingView extends Placed {
  kind: 'fitting';
  /** A key of the siege's `fittings`. */
  fitting: string;
  name: string;
  look: FittingLook;
  number: number;
  /** Who stands on a crown or switch, or operates a machine. */
  holder: number | null;
  /** A crown that is unlocked, a switch that is held, a lever whose gate is open, a machine that is busy, or a passage that the viewer may take. */
  active: boolean;
}

export interface NpcView extends Placed {
  kind: 'npc';
  npc: string;
}

/** A depleted node is not in view. */
export interface NodeView extends Placed {
  kind: 'node';
  resource: string;
}

export interface FerryView extends Placed {
  kind: 'ferry';
  link: string;
}

/** Ground that will hurt whoever stands within `radius` tiles at the tick `ends`. */
export interface MarkView extends Placed {
  kind: 'mark';
  radius: number;
  starts: number;
  ends: number;
}

/** `expires` is a tick. */
export interface OfferView {
  from: number;
  name: string;
  expires: number;
}

/** What anyone can learn of a character by selecting it. */
export interface Appraisal {
  id: number;
  profession: string;
  power: number;
  gear: Partial<Record<Slot, string>>;
}

export type EntityView =
  StructureView | FittingView | MarkView | CharacterView | MonsterView | PetView | NpcView | NodeView | FerryView;

/** What a corpse in view holds for the viewer. */
export interface SpoilsView {
  corpse: number;
  zen: number;
  items: string[];
}

/** What only the character itself knows. It is also among the entities in view. */
export interface SelfView extends SelfViewFields {
  id: number;
  talents: string[];
  mana: number;
  experience: number;
  power: number;
  zen: number;
  bag: Stack[];
  /** What it may buy back, the latest last. */
  sold: Stack[];
  spoils: SpoilsView[];
  gear: Partial<Record<Slot, string>>;
  /** From 0 (as new) to 100 (broken). */
  wear: number;
  profession: string;
  skill: number;
  /** The tick at which each ability, `potion` or `home` is ready again. */
  cooldowns: Record<string, number>;
  /** The tick at which any ability may be used again. */
  readyAt: number;
  attacking: boolean;
  corpse: Point | null;
  safe: boolean;
  selected: Appraisal | null;
}

/** The parts of a view that change seldom, or at their own pace. Each is null where it does not apply. */
export interface Boards extends ViewFields {
  /** Those that plug-ins show to this viewer. */
  windows: WindowView[];
}

export interface View extends Boards {
  zone: string;
  map: string;
  phase: number;
  self: SelfView;
  /** In order of id. */
  entities: EntityView[];
}
