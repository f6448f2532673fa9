// What features give a zone, merged at start-up.

import type { Content } from '../../content/content.ts';
import type { MechanicEntry } from '../../content/schema/creatures.ts';
import type { WorldMap } from '../../content/world-map.ts';
import type { Point } from '../../kernel/geometry.ts';
import type { HookLists, Job } from '../../kernel/hooks.ts';
import type { Character, Task } from '../../protocol/bodies.ts';
import type { CommandOf, CommandType } from '../../protocol/commands.ts';
import type { CharacterViewFields, SelfViewFields, ViewFields } from '../../protocol/extensions.ts';
import type { CharacterMessage, ZoneMessage } from '../../protocol/messages.ts';
import type { EntityView, FighterView, StructureView, TaskKind } from '../../protocol/views.ts';
import type { WindowView } from '../../protocol/windows.ts';
import type { EventHooks } from '../events.ts';
import type { ZoneFields } from '../extensions.ts';
import type { StateSlice } from '../state-slice.ts';
import type { CheckResult, Rule } from './commands/check.ts';
import type { ZoneHooks } from './hooks.ts';
import type { ZoneSpec } from './opening.ts';
import type { Fighter, Monster, Structure, ZoneState } from './state.ts';
import type { Zone } from './zone.ts';

export type CommandRules = { [T in CommandType]?: Rule<T> };

/** Each may take over some uses of another's command, and gives undefined for the rest. */
export type CommandOverrides = {
  [T in CommandType]: (zone: Zone, actor: Character, command: CommandOf<T>) => CheckResult | undefined;
};

type Typed<Union extends { type: string }, T> = Union & { type: T };
export type CharacterHandlers = {
  [T in CharacterMessage['type']]?: (zone: Zone, character: Character, message: Typed<CharacterMessage, T>) => void;
};
export type ZoneHandlers = { [T in ZoneMessage['type']]?: (zone: Zone, message: Typed<ZoneMessage, T>) => void };

/** What happens when a task's time is up. */
export type TaskFinishers = { [Kind in TaskKind]?: (zone: Zone, actor: Character, task: Task) => void };

export interface ZoneViews {
  /** Fields of a character as everyone sees it. They are compared by `===`. */
  character: {
    [Field in keyof CharacterViewFields]?: (zone: Zone, character: Character) => CharacterViewFields[Field];
  };
  structure(zone: Zone, structure: Structure): Omit<StructureView, keyof FighterView> | undefined;
  /** Entities that look the same to everyone. */
  scenery(zone: Zone): EntityView[];
  /** Entities in view that depend on who looks. */
  entities(zone: Zone, viewer: Character): EntityView[];
  self(zone: Zone, self: Character): Partial<SelfViewFields>;
  zone(zone: Zone, viewer: Character): Partial<ViewFields>;
  windows(zone: Zone, viewer: Character): WindowView[];
}

export interface ZoneOrigin {
  content: Content;
  map: WorldMap;
  spec: ZoneSpec;
  /** The state that it replaces, when its map has changed. */
  old: ZoneState | undefined;
}

export interface ZoneRules {
  readonly hooks: HookLists<ZoneHooks>;
  readonly events: HookLists<EventHooks<Zone>>;
  readonly state: readonly StateSlice<ZoneFields, ZoneOrigin>[];
  readonly commands: CommandRules;
  readonly overrides: HookLists<CommandOverrides>;
  /** Those that take the text after their name, by that name. */
  readonly textCommands: ReadonlyMap<string, (zone: Zone, actor: Character, text: string) => CheckResult>;
  readonly refusals: Readonly<Record<string, string>>;
  readonly tasks: TaskFinishers;
  readonly characterMessages: CharacterHandlers;
  /** Types of message that are dropped if their character has left, as it is told anew on arriving. */
  readonly transientMessages: readonly CharacterMessage['type'][];
  readonly zoneMessages: ZoneHandlers;
  readonly jobs: readonly Job<Zone>[];
  readonly views: HookLists<Omit<ZoneViews, 'character'>>;
  readonly characterFields: readonly (readonly [field: string, read: (zone: Zone, character: Character) => unknown])[];
  readonly behaviours: ReadonlyMap<string, Behaviour>;
  readonly mechanics: ReadonlyMap<string, Mechanic>;
  readonly effects: ReadonlyMap<string, AddedEffect>;
}

/** A pack gives it to a monster, or to a part of a map, as its `behaviour`. */
export interface Behaviour {
  /** For a monster that is not fighting, while someone is near. Gives the seconds until it is asked again at the latest. */
  idle?(zone: Zone, monster: Monster): number | null;
  everySecond?(zone: Zone, structure: Structure): void;
  use?(zone: Zone, actor: Character, fitting: Point): CheckResult;
}

/** A boss's special move. */
export type Mechanic = (zone: Zone, boss: Monster, victim: Fighter, terms: MechanicEntry) => void;

/** What a pack names with an effect of the type `plugin`. */
export type AddedEffect = (zone: Zone, user: Character, target: Fighter, terms: { power: number }) => void;
