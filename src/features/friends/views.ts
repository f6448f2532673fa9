// What one player may learn of the others.

import { ask } from '../../kernel/hooks.ts';
import type { PersonView } from '../../protocol/people.ts';
import type { World } from '../../sim/engine/tick.ts';
import type { Realm } from '../../sim/realm/realm.ts';
import { nameOf } from '../../sim/realm/realm.ts';
import type { Member } from '../../sim/realm/state.ts';
import type { ContactsView } from './protocol.ts';

const MOST_LISTED = 50;

export function personView({ coordinator: { realm, planner } }: World, asker: Member, member: Member): PersonView {
  const { summary, zone } = member;
  const { id, name, faction, level, map } = summary;
  const standing = {
    guild: ask(realm.hooks.guildNameOf, realm, member) ?? null,
    online: zone !== null,
    bot: planner.get(id) !== undefined,
  };
  return {
    id,
    name,
    faction,
    class: summary.class,
    level,
    ...standing,
    map: faction === asker.summary.faction ? map : null,
  };
}

export function contactsOf(world: World, asker: Member): ContactsView {
  const { realm } = world.coordinator;
  return {
    friends: asker.friends
      .flatMap((id) => realm.roster.get(id) ?? [])
      .map((friend) => personView(world, asker, friend)),
    ignored: asker.ignored.map((id) => nameOf(realm, id)),
  };
}

export function whoIsOnline(world: World, asker: Member, text: string): { total: number; people: PersonView[] } {
  const wanted = text.trim().toLowerCase();
  const gap = ({ level }: PersonView): number => Math.abs(level - asker.summary.level);
  const people = world.coordinator.realm.state.members
    .filter(({ zone }) => zone !== null)
    .map((member) => personView(world, asker, member))
    .filter(({ name, guild }) => `${name}\n${guild ?? ''}`.toLowerCase().includes(wanted))
    .sort((a, b) => Number(a.bot) - Number(b.bot) || gap(a) - gap(b));
  return { total: people.length, people: people.slice(0, MOST_LISTED) };
}

declare module '../../sim/extensions.ts' {
  interface FeatureRealmHooks {
    guildNameOf(realm: Realm, member: Member): string | undefined;
  }
}
