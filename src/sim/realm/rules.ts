// What features give the realm, merged at start-up.

import type { WorldMap } from '../../content/world-map.ts';
import type { HookLists, Job } from '../../kernel/hooks.ts';
import type { Character } from '../../protocol/bodies.ts';
import type { CommandOf, CommandType } from '../../protocol/commands.ts';
import type { CharacterFields } from '../../protocol/extensions.ts';
import type { Arrival, CharacterMessage, RealmMessage, RealmRequest } from '../../protocol/messages.ts';
import type { Refusal } from '../../protocol/refusals.ts';
import type { EventHooks } from '../events.ts';
import type { FeatureRealmHooks, MemberFields, RealmFields, RealmParts, ZoneSpecFields } from '../extensions.ts';
import type { StateSlice } from '../state-slice.ts';
import type { RequestResult } from './parcels.ts';
import type { Realm } from './realm.ts';
import type { Member, RealmState } from './state.ts';

/** A hook that asks something gives undefined to leave it to the next feature, or to the core. */
export interface RealmHooks extends FeatureRealmHooks {
  /** What the feature rebuilds from the realm's state. */
  realmParts(state: RealmState): Partial<RealmParts>;
  /** A new realm's bots have been made, and are yet to log in. */
  founded(realm: Realm): void;
  /** The server has started again, so the clock, the settings and the pack may have changed. */
  restarted(realm: Realm): void;
  clockSet(realm: Realm): void;
  /** After all features' jobs of a tick. */
  settled(realm: Realm): void;

  /** For one that logs in on the map of a dungeon or raid: the copy that takes it. Without any, it wakes outside. */
  copyToWakeIn(realm: Realm, member: Member, map: WorldMap): string | undefined;
  loggedIn(realm: Realm, member: Member, character: Character): void;
  loggedOut(realm: Realm, member: Member): void;
  /** It is on its way to a zone. Gives another map if it may not go there, and has been turned back. */
  arriving(realm: Realm, member: Member, arrival: Arrival): string | undefined;
  /** Just before the roster has it in `zone`, or with null offline. */
  moving(realm: Realm, member: Member, zone: string | null): void;
  /** The roster has it in another zone. */
  moved(realm: Realm, member: Member): void;
  /** Its level, class or the like has changed. */
  summaryChanged(realm: Realm, member: Member): void;
  /** The members of its team, the leader first. */
  teammatesOf(realm: Realm, member: Member): readonly number[] | undefined;
  annexSpec(realm: Realm): Partial<ZoneSpecFields>;

  /** Whether anyone would miss this bot if it retired. */
  isAttached(realm: Realm, member: Member): boolean;
  refusalToDelete(realm: Realm, member: Member): Refusal | undefined;
  /** It is about to be deleted. The last feature hears of it first. */
  deleted(realm: Realm, member: Member): void;
}

/** Checks a command that the realm decides, changing nothing. */
export type RequestRule<T extends CommandType> = (
  realm: Realm,
  actor: Member,
  command: CommandOf<T>,
  request: Pick<RealmRequest, 'alive' | 'goods'>,
) => RequestResult;
export type RequestRules = { [T in CommandType]?: RequestRule<T> };

export type RealmHandlers = {
  [T in RealmMessage['type']]?: (realm: Realm, message: RealmMessage & { type: T }) => void;
};

/** For messages to a character that is offline. Any other is refused. */
export type OfflineHandlers = {
  [T in CharacterMessage['type']]?: (realm: Realm, member: Member, message: CharacterMessage & { type: T }) => void;
};

export interface RealmRules {
  readonly hooks: HookLists<RealmHooks>;
  readonly state: {
    readonly realm: readonly StateSlice<RealmFields>[];
    readonly member: readonly StateSlice<MemberFields>[];
    readonly character: readonly StateSlice<CharacterFields>[];
  };
  readonly requests: RequestRules;
  readonly messages: RealmHandlers;
  readonly offlineMessages: OfflineHandlers;
  /** For events that are about nobody who is online. */
  readonly events: HookLists<EventHooks<Realm>>;
  readonly jobs: readonly Job<Realm>[];
}
