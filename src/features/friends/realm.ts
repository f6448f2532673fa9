import { removeFrom } from '../../kernel/sorted.ts';
import type { CommandOf } from '../../protocol/commands.ts';
import type { Realm, RealmCheckResult } from '../../sim/realm/realm.ts';
import type { RealmHooks } from '../../sim/realm/rules.ts';
import type { Member } from '../../sim/realm/state.ts';

const LONGEST_LIST = 50;

export function isIgnoring(listener: Member, { summary }: Member): boolean {
  return listener.ignored.includes(summary.id);
}

/** Nobody is on both lists. */
export function keepContact(
  realm: Realm,
  actor: Member,
  { type, name, on }: CommandOf<'befriend' | 'ignore'>,
): RealmCheckResult {
  const [list, otherList] = type === 'befriend' ? [actor.friends, actor.ignored] : [actor.ignored, actor.friends];
  const other = realm.roster.named(name);
  if (!other || other === actor) return other ? 'yourself' : 'unknown-character';
  const { id } = other.summary;
  if (!on) return list.includes(id) ? () => removeFrom(list, id) : 'not-listed';
  if (list.length >= LONGEST_LIST && !list.includes(id)) return 'list-full';
  return () => {
    removeFrom(otherList, id);
    if (!list.includes(id)) list.push(id);
  };
}

export const REALM_HOOKS: Partial<RealmHooks> = {
  isAttached: ({ state }, { summary }) => state.members.some(({ friends }) => friends.includes(summary.id)),
  deleted({ state }, { summary }) {
    for (const { friends, ignored } of state.members)
      for (const list of [friends, ignored]) removeFrom(list, summary.id);
  },
};
