// What a feature can bring. Every key but `name` and `version` is optional.

import type { z } from 'zod';
import type { Character } from '../protocol/bodies.ts';
import type { GameEvent } from '../protocol/events.ts';
import type { CharacterFields } from '../protocol/extensions.ts';
import type { CharacterMessage } from '../protocol/messages.ts';
import type { Entry } from '../protocol/typed/entry.ts';
import type { Concern } from './bots/pilot/bot.ts';
import type { IntentActivity, NoticeHandlers, PilotHooks, StepKinds } from './bots/pilot/rules.ts';
import type { Planner } from './bots/planner/planner.ts';
import type { PlannerHooks, ReportHandlers } from './bots/planner/rules.ts';
import type { Chaos } from './chaos.ts';
import type { LineKind } from './console-line.ts';
import type { Reconciliation } from './engine/reconcile/changes.ts';
import type { EngineHooks, HoldingRules, InputHandlers, QueryHandlers, RealmViews } from './engine/rules.ts';
import type { Snapshot } from './engine/stored/snapshot.ts';
import type { World } from './engine/tick.ts';
import type { EventHooks } from './events.ts';
import type {
  BotRecordFields,
  MemberFields,
  OrdersFields,
  PilotFields,
  PlannerFields,
  RealmFields,
  SharedFields,
  ZoneFields,
} from './extensions.ts';
import type { Realm } from './realm/realm.ts';
import type { OfflineHandlers, RealmHandlers, RealmHooks, RequestRules } from './realm/rules.ts';
import type { StateSlice } from './state-slice.ts';
import type { CheckResult } from './zone/commands/check.ts';
import type { ZoneHooks } from './zone/hooks.ts';
import type {
  AddedEffect,
  Behaviour,
  CharacterHandlers,
  CommandOverrides,
  CommandRules,
  Mechanic,
  TaskFinishers,
  ZoneHandlers,
  ZoneOrigin,
  ZoneViews,
} from './zone/rules.ts';
import type { Zone } from './zone/zone.ts';

/** From one version of the feature's stored data to the next. Each function gets one stored record, and must be pure. */
export type Migration = { change: string } & {
  [Record in keyof FeatureState | 'message' | 'command']?: (old: unknown) => unknown;
};

/** The fields that it keeps in each kind of record. */
export interface FeatureState {
  character?: StateSlice<CharacterFields>;
  /** The realm's record of a character. */
  member?: StateSlice<MemberFields>;
  zone?: StateSlice<ZoneFields, ZoneOrigin>;
  realm?: StateSlice<RealmFields>;
  /** A bot's pilot, which is made at the tick that is given. */
  bot?: StateSlice<PilotFields, number>;
  /** What all the pilots in a zone share. */
  zoneBots?: StateSlice<SharedFields>;
  /** The planner's record of a bot. */
  botRecord?: StateSlice<BotRecordFields>;
  planner?: StateSlice<PlannerFields>;
  orders?: StateSlice<OrdersFields>;
}

/** `every` is in seconds, and a job without it runs in each tick. `offset` puts it off by so many ticks. */
export type FeatureJob = { every?: number; offset?: number } & (
  | { owner: 'zone'; run(zone: Zone): void }
  | { owner: 'realm'; run(realm: Realm): void }
  | { owner: 'planner'; run(planner: Planner): void }
);

export type Hooks = ZoneHooks & RealmHooks & PilotHooks & PlannerHooks & EngineHooks;

export interface Feature {
  name: string;
  /** Of what it stores: one more than the number of its migrations. */
  version: number;
  migrations?: readonly Migration[];
  /** The features whose `index.ts` it uses, or whose hooks it answers. They come before it in the list. */
  dependsOn?: readonly string[];

  state?: FeatureState;
  /** What it adds to these unions. No player is offered an internal command. */
  schemas?: { [Union in 'commands' | 'internalCommands' | 'messages' | 'inputs' | 'steps' | 'holdings']?: z.ZodType };

  /** How its commands are typed. */
  typed?: readonly Entry[];
  refusals?: Readonly<Record<string, string>>;
  /** The types of the events that it makes. */
  events?: readonly GameEvent['type'][];
  /** Checked in the actor's zone. A command with no rule here is passed to the realm. */
  commands?: CommandRules;
  /** Checked in the realm. */
  requests?: RequestRules;
  overrides?: Partial<CommandOverrides>;
  /** Commands that take whatever text follows their name. */
  textCommands?: Readonly<Record<string, (zone: Zone, actor: Character, text: string) => CheckResult>>;
  tasks?: TaskFinishers;

  /** Hooks, and events by their types. An event is heard where its actor is: in a zone, or else in the realm. */
  on?: Partial<Hooks & EventHooks<Zone | Realm>>;
  jobs?: readonly FeatureJob[];
  messages?: {
    character?: CharacterHandlers;
    /** Those of them that are dropped if their character has just left the zone. */
    transient?: readonly CharacterMessage['type'][];
    offline?: OfflineHandlers;
    zone?: ZoneHandlers;
    realm?: RealmHandlers;
    planner?: ReportHandlers;
  };
  views?: Partial<ZoneViews & RealmViews>;

  /** What a bot does with an intent, unless an activity has something for it. */
  intents?: readonly IntentActivity[];
  activities?: readonly IntentActivity[];
  /** Each is asked just before the concern that it names. */
  concerns?: readonly { before: string; concern: Concern }[];
  steps?: StepKinds;
  notices?: NoticeHandlers;
  behaviours?: Readonly<Record<string, Behaviour>>;
  mechanics?: Readonly<Record<string, Mechanic>>;
  effects?: Readonly<Record<string, AddedEffect>>;

  consoleLines?: readonly LineKind[];
  /** What its console lines send to the realm, and ask of zones. */
  inputs?: InputHandlers;
  queries?: QueryHandlers;

  holdings?: HoldingRules;
  /** Mends what names something that the pack has lost. */
  reconcile?(reconciliation: Reconciliation): void;
  /** Each is a sentence about something that its rules should make impossible. */
  invariants?(snapshot: Snapshot, world: World): string[];
  /** What the fault simulator's people send. */
  chaos?: Chaos;
}
