import type { Content } from '../../content/content.ts';
import type { Settings } from '../../content/settings.ts';
import { withFields } from '../../kernel/extensible.ts';
import type { HookLists } from '../../kernel/hooks.ts';
import { askAll } from '../../kernel/hooks.ts';
import type { GameEvent } from '../../protocol/events.ts';
import { emptyOutbox, type Outbox } from '../../protocol/messages.ts';
import type { Refusal } from '../../protocol/refusals.ts';
import type { RealmParts } from '../extensions.ts';
import { Roster } from './roster.ts';
import type { RealmHooks, RealmRules } from './rules.ts';
import type { RealmState } from './state.ts';

/** The owner of what spans maps. It reaches zones only through its outbox. */
export interface Realm extends RealmParts {
  readonly content: Content;
  readonly settings: Settings;
  readonly state: RealmState;
  readonly roster: Roster;
  readonly rules: RealmRules;
  /** The rules' hooks, at hand. */
  readonly hooks: HookLists<RealmHooks>;
  /** Of all that run. */
  zoneIds(): readonly string[];
  /** For what is told of characters, and for bots' own judgement. No command's rule asks it. */
  isBot(id: number): boolean;
  readonly seed: number;
  tick: number;
  clock: number;
  outbox: Outbox;
}

/** A command's check gives a refusal, or the step that carries it out and cannot fail. */
export type RealmCheckResult = Refusal | (() => void);

export function openRealm(
  { content, settings, rules, zoneIds, isBot }: Pick<Realm, 'content' | 'settings' | 'rules' | 'zoneIds' | 'isBot'>,
  state: RealmState,
  { seed, tick, clock }: { seed: number; tick: number; clock: number },
): Realm {
  const own: Omit<Realm, keyof RealmParts> = {
    content,
    settings,
    state,
    roster: new Roster(state.members),
    zoneIds,
    isBot,
    rules,
    hooks: rules.hooks,
    seed,
    tick,
    clock,
    outbox: emptyOutbox(),
  };
  return withFields(own, askAll(rules.hooks.realmParts, state));
}

export function tell(realm: Realm, ids: readonly number[], event: GameEvent): void {
  realm.outbox.announcements.push({ event, audience: { kind: 'characters', ids: [...ids] } });
}

export function proclaim(realm: Realm, event: GameEvent): void {
  realm.outbox.announcements.push({ event, audience: { kind: 'everyone' } });
}

export function nameOf(realm: Realm, id: number): string {
  return realm.roster.get(id)?.summary.name ?? '';
}
