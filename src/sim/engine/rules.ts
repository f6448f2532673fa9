// What features give the engine, merged at start-up.

import type { Content } from '../../content/content.ts';
import type { Settings } from '../../content/settings.ts';
import type { HookLists } from '../../kernel/hooks.ts';
import type { Character } from '../../protocol/bodies.ts';
import type { SelfViewFields, ViewFields } from '../../protocol/extensions.ts';
import type { Goods } from '../../protocol/goods.ts';
import type { Input } from '../../protocol/inputs.ts';
import type { Ticket } from '../../protocol/messages.ts';
import type { Outcome } from '../../protocol/refusals.ts';
import type { PilotRules } from '../bots/pilot/rules.ts';
import type { PlannerRules } from '../bots/planner/rules.ts';
import type { InspectionFields, ResidentFields } from '../extensions.ts';
import type { Realm } from '../realm/realm.ts';
import type { RealmRules } from '../realm/rules.ts';
import type { Member, RealmState } from '../realm/state.ts';
import type { ZoneRules } from '../zone/rules.ts';
import type { Condition } from '../zone/views/zone-frame.ts';
import type { RealmCoordinator } from './coordinator.ts';
import type { Holding } from './holdings/holdings.ts';
import type { Reinstating } from './holdings/reinstate.ts';
import type { Query, QueryArgument, QueryResult } from './placement/queries.ts';
import type { Reconciliation } from './reconcile/changes.ts';
import type { Snapshot } from './stored/snapshot.ts';
import type { World } from './tick.ts';
import type { ZoneRuntime } from './zone-runtime.ts';

export interface EngineHooks {
  /** A new realm is complete, and has not yet had a tick. */
  created(world: World): void;
  resident(realm: Realm, member: Member): Partial<ResidentFields>;
  inspection(realm: Realm, member: Member, character: Character): Partial<InspectionFields>;
  /** Zen and items that the feature holds in the realm's state. The ledgers must account for them. */
  goodsHeld(realm: RealmState): Goods[];
  /** The stored realm has been changed to fit the pack, and copies of who is what and where may be out of date. */
  reconciled(reconciliation: Reconciliation): void;
}

/** What the realm adds to a player's view. */
export interface RealmViews {
  /** `conditionOf` knows the viewer's teammates, and `phase` is the viewer's. */
  realmSelf(
    realm: Realm,
    viewer: Member,
    phase: number,
    conditionOf: (id: number) => Condition | undefined,
  ): Partial<SelfViewFields>;
  realm(world: World, viewer: Member): Partial<ViewFields>;
}

/** What a feature has the journal record, so that it outlasts a crash and an upgrade at once. */
export interface HoldingRules {
  /** Both share the state that they are given. */
  stored?(snapshot: Snapshot): Holding[];
  live?(world: World): Holding[];
  reinstate(reinstating: Reinstating): void;
}

/** Each gives null when someone else is to answer the ticket. */
export type InputHandlers = {
  [T in Input['type']]?: (coordinator: RealmCoordinator, input: Input & { type: T }, ticket: Ticket) => Outcome | null;
};

export type QueryHandlers = { [Q in Query]?: (runtime: ZoneRuntime, argument: QueryArgument<Q>) => QueryResult<Q> };

/** Everything that the features of a realm make of it. */
export interface Rules {
  readonly zone: ZoneRules;
  readonly realm: RealmRules;
  readonly pilot: PilotRules;
  readonly planner: PlannerRules;
  readonly hooks: HookLists<EngineHooks>;
  readonly views: HookLists<RealmViews>;
  readonly inputs: InputHandlers;
  readonly queries: QueryHandlers;
  readonly holdings: readonly HoldingRules[];
  readonly reconcile: readonly ((reconciliation: Reconciliation) => void)[];
  readonly invariants: readonly ((snapshot: Snapshot, world: World) => string[])[];
}

/** What is needed to run zones, on any thread. */
export interface HostConfig {
  content: Content;
  settings: Settings;
  rules: Rules;
}
