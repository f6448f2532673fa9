// The life of a copy of a dungeon or raid: made, opened, locked, emptied, released.
import type { Difficulty } from '../../../content/schema/instances.ts';
import type { WorldMap } from '../../../content/world-map.ts';
import { clamp } from '../../../kernel/geometry.ts';
import { notify } from '../../../kernel/hooks.ts';
import { DAY_MS, NEVER, ticks } from '../../../kernel/time.ts';
import type { RealmMessage } from '../../../protocol/messages.ts';
import { isCopy, zoneOfCopy } from '../../../rules/annexes.ts';
import { type Realm, tell } from '../../../sim/realm/realm.ts';
import type { Member } from '../../../sim/realm/state.ts';
import { leastLevelFor } from '../rules.ts';
import type { Copy } from '../state.ts';

/** A copy with nothing left in it is not kept for long. */
const CLEARED_COPY_KEPT = ticks(20);
/** Someone who has been admitted holds a seat for this long while on the way. */
const SEAT_HELD = ticks(2);

export function copyAt(realm: Realm, zone: string | null): Copy | undefined {
  return isCopy(zone) ? realm.state.copies.find((copy) => zoneOfCopy(copy) === zone) : undefined;
}

export function copiesOf(realm: Realm, map: string, { grade, players }: Difficulty): Copy[] {
  return realm.state.copies.filter(
    ({ map: id, difficulty }) => id === map && difficulty.grade === grade && difficulty.players === players,
  );
}

/** Those inside, and those on their way in. */
export function occupantsOf(realm: Realm, copy: Copy): number[] {
  return [...new Set([...copy.inside, ...copy.expected.filter(({ until }) => realm.tick < until).map(({ id }) => id)])];
}

/** Unless the difficulty states their level, its monsters are of the group's mean one, within what the map is meant for. */
export function makeCopy(realm: Realm, map: WorldMap, difficulty: Difficulty, group: readonly Member[]): Copy {
  const mean = Math.round(group.reduce((sum, { summary }) => sum + summary.level, 0) / group.length);
  const copy: Copy = {
    id: realm.state.nextCopy++,
    map: map.id,
    difficulty: { ...difficulty },
    level: difficulty.level ?? clamp(mean, leastLevelFor(map), map.levels?.[1] ?? mean),
    holder: null,
    slain: [],
    cleared: false,
    locked: [],
    resetsAt: NEVER,
    running: false,
    inside: [],
    expected: [],
    usedAt: realm.tick,
  };
  realm.state.copies.push(copy);
  return copy;
}

/** Holds a seat, and has the copy's zone started if it is not running. */
export function expect(realm: Realm, copy: Copy, { summary }: Member): void {
  copy.expected = [
    ...copy.expected.filter(({ until }) => realm.tick < until),
    { id: summary.id, until: realm.tick + SEAT_HELD },
  ];
  copy.usedAt = realm.tick;
  if (copy.running) return;
  copy.running = true;
  const { id, map, difficulty, level, slain } = copy;
  const terms = { id, level, difficulty: { ...difficulty }, slain: [...slain] };
  realm.outbox.messages.push({ type: 'open-zone', zone: zoneOfCopy(copy), map, copy: terms });
}

/** Call it before the member's zone is changed. */
export function noteMove(realm: Realm, member: Member, to: string | null): void {
  const { id, name } = member.summary;
  const left = realm.state.copies.find(({ inside }) => inside.includes(id));
  const entered = copyAt(realm, to);
  if (left === entered) return;
  if (left) {
    left.inside = left.inside.filter((other) => other !== id);
    left.usedAt = realm.tick;
    realm.parties.stirOne(id);
    tell(realm, [id], { type: 'INSTANCE_LEFT', actor: name, map: left.map, copy: left.id });
  }
  if (entered) {
    entered.inside.push(id);
    member.delving.enteredAt = realm.tick;
    tell(realm, [id], { type: 'INSTANCE_ENTERED', actor: name, map: entered.map, copy: entered.id });
  }
}

export function noteBossSlain(
  realm: Realm,
  { copy: id, pack, cleared, present }: Extract<RealmMessage, { type: 'boss-slain' }>,
): void {
  const copy = realm.state.copies.find((candidate) => candidate.id === id);
  if (!copy) return;
  copy.slain.push(pack);
  copy.cleared = cleared;
  if (cleared) {
    const victors = present.flatMap((who) => realm.roster.get(who) ?? []);
    for (const member of victors) member.delving.clearedAt = realm.tick;
    notify(realm.hooks.copyCleared, realm, copy, victors);
  }
  const { resetDays } = copy.difficulty;
  if (resetDays === null) return;
  // One who left during the fight may have been deleted, or locked to another copy, since.
  const taken = copiesOf(realm, copy.map, copy.difficulty).flatMap(({ locked }) => locked);
  copy.locked.push(...present.filter((who) => realm.roster.get(who) && !taken.includes(who)));
  const period = resetDays * DAY_MS;
  if (copy.resetsAt === NEVER) copy.resetsAt = (Math.floor(realm.clock / period) + 1) * period;
}

/** Ends lockouts whose reset has come, stops the zones of empty copies, and forgets those that bind nobody. */
export function releaseCopies(realm: Realm): void {
  const { state, settings, tick, clock } = realm;
  for (const copy of state.copies) {
    if (copy.resetsAt !== NEVER && clock >= copy.resetsAt) {
      copy.locked = [];
      copy.resetsAt = NEVER;
    }
    const kept = copy.cleared ? CLEARED_COPY_KEPT : ticks(settings.instances.releaseSeconds);
    if (!copy.running || copy.inside.length > 0 || tick - copy.usedAt < Math.max(kept, SEAT_HELD)) continue;
    copy.running = false;
    copy.holder = null;
    realm.outbox.messages.push({ type: 'close-zone', zone: zoneOfCopy(copy) });
    tell(realm, [], { type: 'INSTANCE_RELEASED', actor: '', map: copy.map, copy: copy.id });
  }
  state.copies = state.copies.filter(({ running, locked }) => running || locked.length > 0);
}

declare module '../../../sim/extensions.ts' {
  interface FeatureRealmHooks {
    /** Its last boss has fallen. */
    copyCleared(realm: Realm, copy: Readonly<Copy>, present: readonly Member[]): void;
  }
}
