import { z } from 'zod';
import type { FittingLook, StructureLook } from '../content/looks.ts';
import type { AuraKind } from '../content/schema/classes.ts';
import type { Grade } from '../content/schema/instances.ts';
import type { Slot } from '../content/schema/items.ts';
import type { WorkKind } from '../content/schema/siege.ts';
import type { Point } from '../kernel/geometry.ts';
import type { BarterView } from '../features/trade/protocol.ts';
import type { Bounty } from '../features/bounties/protocol.ts';
import type { Pose } from './commands.ts';
import type { Stack } from './goods.ts';
import type { GuildOfferView, GuildView } from '../features/guilds/protocol.ts';
import type { Order, Roles, Wish } from '../features/parties/protocol.ts';
import type { ContactsView } from './people.ts';
import type { CastleView, Side, SiegeView } from '../features/siege/protocol.ts';

/** A character sees this many tiles along each axis. */
export const VIEW_TILES = 24;

export const lifeSchema = z.enum(['alive', 'dead', 'ghost']);
export type Life = z.output<typeof lifeSchema>;

export const taskKindSchema = z.enum(['cast', 'eat', 'drink', 'gather', 'craft', 'fish', 'home']);
export type TaskKind = z.output<typeof taskKindSchema>;

export type { Stack };

interface Placed extends Point {
  id: number;
  /** Eighths of a turn; see `facingToward`. */
  facing: number;
  /** The tick at which it reaches x, y. Riders and ferries are at fractions of tiles. */
  arrives: number;
}

interface FighterView extends Placed {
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
}

/** `subject` is the id of the ability, item, resource or recipe. */
export interface TaskView {
  kind: TaskKind;
  subject: string;
  started: number;
  ends: number;
}

export interface CharacterView extends FighterView {
  kind: 'character';
  faction: string;
  class: string;
  /** How splendid its gear looks, from 0 to 3. */
  gearTier: number;
  pose: Pose;
  task: TaskView | null;
  /** `mount` is free flight. */
  riding: 'ferry' | 'taxi' | 'mount' | null;
  afk: boolean;
  guild: string | null;
  /** While sides replace factions here. */
  side: Side | null;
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
export interface StructureView extends FighterView {
  kind: 'structure';
  structure: WorkKind | 'lifeStone';
  look: StructureLook;
  number: number;
  open: boolean;
  side: Side;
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

export interface MemberView extends Point {
  id: number;
  name: string;
  class: string;
  level: number;
  map: string;
  online: boolean;
  /** Whether it is in the viewer's zone and phase, where x and y mean something. */
  here: boolean;
  afk: boolean;
  life: Life;
  health: number;
  maxHealth: number;
  mana: number;
}

export interface PartyView {
  id: number;
  leader: number;
  raid: boolean;
  open: boolean;
  order: Order;
  /** The map that it is bound for, until its leader gets there. */
  destination: string | null;
  /** In the order of joining, with the viewer. */
  members: MemberView[];
}

export interface InstanceView {
  copy: number;
  /** Of its monsters. */
  level: number;
  grade: Grade;
  players: number;
  bosses: number;
  slain: number;
  wipes: number;
}

export interface QueueView {
  map: string;
  since: number;
  /** Null until the browser has looked. If the group is `full`, someone must make room. */
  missing: (Roles & { full: boolean }) | null;
  /** A group has been found, and is about to be taken in. */
  offered: boolean;
  /** Nobody within the range of levels has come, so the leader is asked whether any level will do. */
  stalled: boolean;
}

/** `resets` is on the realm's clock. */
export interface LockoutView {
  map: string;
  grade: Grade;
  resets: number;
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

/** What only the character itself knows. It is also among the entities in view. */
export interface SelfView {
  id: number;
  mana: number;
  experience: number;
  power: number;
  zen: number;
  bag: Stack[];
  /** What it may buy back, the latest last. */
  sold: Stack[];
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
  party: PartyView | null;
  invitation: OfferView | null;
  guildInvitation: GuildOfferView | null;
  challenge: OfferView | null;
  /** The opponent in a duel that is on. */
  duelling: number | null;
  selected: Appraisal | null;
  instance: InstanceView | null;
  /** In a dungeon or raid: where the first pack that is still alive belongs. */
  nextPack: Point | null;
  queue: QueueView | null;
  /** Its leader's, or its own. */
  difficulty: Wish;
  lockouts: LockoutView[];
  bounties: Bounty[];
  /** What the board within reach has for it, or null with none in reach. */
  board: Bounty[] | null;
  barter: BarterView | null;
}

/** The parts of a view that change seldom, or at their own pace. Each is null where it does not apply. */
export interface Boards {
  contacts: ContactsView | null;
  guild: GuildView | null;
  siege: SiegeView | null;
  castle: CastleView | null;
}

export interface View extends Boards {
  zone: string;
  map: string;
  phase: number;
  self: SelfView;
  /** In order of id. */
  entities: EntityView[];
}
