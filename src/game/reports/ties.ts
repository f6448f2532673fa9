import { strengthNow, tieOf, tieViewsOf } from '../../features/ties/index.ts';
import { FRIENDSHIP, GRUDGE } from '../../sim/bots/acquaintances.ts';
import type { Realm } from '../../sim/realm/realm.ts';
import type { Member } from '../../sim/realm/state.ts';
import type { TieGraph } from './protocol.ts';

export function tieGraphOf(realm: Realm, who: string): TieGraph | null {
  const member = realm.roster.named(who);
  if (!member) return null;
  const ties = tieViewsOf(realm, member);
  const known = ties.flatMap(({ name }) => realm.roster.named(name) ?? []);
  const strengthOf = (holder: Member, other: Member): number => {
    const tie = tieOf(holder, other.summary.id);
    return tie ? strengthNow(realm, tie) : 0;
  };
  const links = known.flatMap((one, index) =>
    known.slice(0, index).map((other) => ({
      from: one.summary.name,
      to: other.summary.name,
      strength: (strengthOf(one, other) + strengthOf(other, one)) / 2,
    })),
  );
  return { ties, links: links.filter(({ strength }) => strength >= FRIENDSHIP || strength <= GRUDGE) };
}
