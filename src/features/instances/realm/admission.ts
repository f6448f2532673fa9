// Which copy someone gets into, if any.
import { entryOf } from '../../../content/content.ts';
import type { Difficulty } from '../../../content/schema/instances.ts';
import type { WorldMap } from '../../../content/world-map.ts';
import { ticks } from '../../../kernel/time.ts';
import { type RealmMessage, reply, type Ticket, type Transfer } from '../../../protocol/messages.ts';
import { type Refusal, refused } from '../../../protocol/refusals.ts';
import { zoneOfCopy } from '../../../rules/annexes.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import type { Member } from '../../../sim/realm/state.ts';
import { groupOf, leaderOf, NO_PARTY } from '../../parties/index.ts';
import { difficultyFor, leastLevelFor } from '../rules.ts';
import type { Copy, CopyOwner } from '../state.ts';
import { copiesOf, expect, makeCopy, occupantsOf } from './copies.ts';

const HOUR = ticks(3600);

export function difficultyOf(realm: Realm, member: Member, map: WorldMap): Difficulty | undefined {
  return difficultyFor(map, leaderOf(realm, member).delving.wish);
}

function lockoutOf(realm: Realm, { summary }: Member, map: WorldMap, difficulty: Difficulty): Copy | undefined {
  return copiesOf(realm, map.id, difficulty).find(({ locked }) => locked.includes(summary.id));
}

function holderFor(member: Member): CopyOwner {
  return member.party === NO_PARTY ? { kind: 'character', id: member.summary.id } : { kind: 'party', id: member.party };
}

/** The group's copy; or else its leader's, by lockout or from going in alone. Another member's own copy never counts. */
export function boundCopy(realm: Realm, member: Member, map: WorldMap): Copy | undefined {
  const leader = leaderOf(realm, member);
  const difficulty = difficultyOf(realm, member, map);
  if (!difficulty) return undefined;
  const heldBy = (copies: Copy[], { kind, id }: CopyOwner): Copy | undefined =>
    copies.find(({ holder }) => holder?.kind === kind && holder.id === id);
  // While anyone is in its copy, a change of difficulty does not split a group.
  const inUse = realm.state.copies.filter((copy) => copy.map === map.id && copy.inside.length > 0);
  const copies = copiesOf(realm, map.id, difficulty);
  return (
    heldBy(inUse, holderFor(member)) ??
    heldBy(copies, holderFor(member)) ??
    lockoutOf(realm, leader, map, difficulty) ??
    heldBy(copies, { kind: 'character', id: leader.summary.id }) ??
    inUse.find(
      ({ inside, holder }) =>
        inside.includes(leader.summary.id) && holder?.kind === 'party' && !realm.parties.get(holder.id),
    )
  );
}

/** Why this member may not enter the copy, or a new one at this difficulty if there is none. */
export function refusalForEntry(
  realm: Realm,
  member: Member,
  map: WorldMap,
  difficulty: Difficulty,
  copy: Copy | undefined,
): Refusal | null {
  const { summary, delving } = member;
  if (summary.level < leastLevelFor(map)) return 'level-too-low';
  const lockout = lockoutOf(realm, member, map, copy?.difficulty ?? difficulty);
  if (lockout && lockout !== copy) return 'locked-out';
  if (copy && occupantsOf(realm, copy).filter((id) => id !== summary.id).length >= copy.difficulty.players)
    return 'instance-full';
  const others = delving.recent.filter(({ copy: id, at }) => id !== copy?.id && realm.tick - at < HOUR);
  return others.length >= realm.settings.instances.perHour ? 'too-many-instances' : null;
}

/** Binds the member's group to a copy, and holds a seat there. */
export function admit(realm: Realm, member: Member, map: WorldMap): Copy | Refusal {
  const difficulty = difficultyOf(realm, member, map);
  if (!difficulty) return 'unknown-place';
  const bound = boundCopy(realm, member, map);
  const objection = refusalForEntry(realm, member, map, difficulty, bound);
  if (objection) return objection;
  const copy = bound ?? makeCopy(realm, map, difficulty, groupOf(realm, member));
  const { delving } = member;
  // A lockout may bring someone to a copy that a group still holds.
  if (copy.holder?.kind !== 'party' || !realm.parties.get(copy.holder.id)) copy.holder = holderFor(member);
  if (!delving.recent.some(({ copy: id }) => id === copy.id)) {
    delving.recent = [...delving.recent.filter(({ at }) => realm.tick - at < HOUR), { copy: copy.id, at: realm.tick }];
  }
  expect(realm, copy, member);
  return copy;
}

/** Admits the member and sends for it. Returns why not, if it cannot. */
export function bringIn(
  realm: Realm,
  member: Member,
  to: Pick<Transfer, 'map' | 'x' | 'y' | 'by'>,
  ticket: Ticket,
): Refusal | null {
  const copy = admit(realm, member, entryOf(realm.content.maps, to.map));
  if (typeof copy === 'string') return copy;
  const { map, x, y, by } = to;
  realm.outbox.messages.push({ type: 'transfer', who: member.summary.id, to: zoneOfCopy(copy), map, x, y, by, ticket });
  return null;
}

export function askToEnter(realm: Realm, message: Extract<RealmMessage, { type: 'enter' }>): void {
  const member = realm.roster.get(message.from);
  const refusal = member ? bringIn(realm, member, message, message.ticket) : 'unknown-character';
  if (!refusal) return;
  reply(realm.outbox, message.ticket, refused(refusal));
  realm.outbox.messages.push({ type: 'barred', who: message.from, refusal, ticket: null });
}
