// Joining and leaving the dungeon browser's queue.
import { isInstance, type WorldMap } from '../../../content/world-map.ts';
import { NOBODY } from '../../../protocol/bodies.ts';
import type { CommandOf } from '../../../protocol/commands.ts';
import type { Refusal } from '../../../protocol/refusals.ts';
import { type Realm, tell } from '../../../sim/realm/realm.ts';
import type { Member } from '../../../sim/realm/state.ts';
import { groupOf, leaderOf } from '../../parties/index.ts';
import { boundCopy, difficultyOf, refusalForEntry } from '../realm/admission.ts';
import { advisedLevelFor } from '../rules.ts';
import type { QueueEntry } from '../state.ts';

/** A group is ready for a dungeon this many levels above its own. */
const DARING = 1;

export function entryOfGroup(realm: Realm, member: Member): QueueEntry | undefined {
  const { id } = leaderOf(realm, member).summary;
  return realm.state.queue.find(({ leader }) => leader === id);
}

/** Why this group could not go into the map now. */
export function refusalForGroup(realm: Realm, leader: Member, group: readonly Member[], map: WorldMap): Refusal | null {
  const difficulty = difficultyOf(realm, leader, map);
  if (!difficulty) return 'unknown-place';
  if (group.length > difficulty.players) return 'instance-full';
  const copy = boundCopy(realm, leader, map);
  if (copy?.cleared && copy.locked.length > 0) return 'locked-out';
  for (const member of group) {
    const refusal = refusalForEntry(realm, member, map, difficulty, copy?.cleared ? undefined : copy);
    if (refusal) return refusal;
  }
  return null;
}

/** The map that was named; or of its kind, the hardest that the group is ready for, and then the smallest. */
function destinationOf(realm: Realm, leader: Member, wish: string): WorldMap | Refusal {
  const group = groupOf(realm, leader);
  const candidates = [...realm.content.maps.values()].filter(
    (map) => isInstance(map) && (map.id === wish || map.kind === wish),
  );
  const open = candidates.filter((map) => !refusalForGroup(realm, leader, group, map));
  const size = (map: WorldMap): number => difficultyOf(realm, leader, map)?.players ?? 0;
  const mean = group.reduce((sum, { summary }) => sum + summary.level, 0) / group.length;
  const merit = (map: WorldMap): number => {
    const level = advisedLevelFor(map, difficultyOf(realm, leader, map));
    return level <= mean + DARING ? level : -level;
  };
  const [best] = open.sort((a, b) => merit(b) - merit(a) || size(a) - size(b));
  if (!best) return (candidates[0] && refusalForGroup(realm, leader, group, candidates[0])) ?? 'unknown-place';
  const equals = open.filter((map) => merit(map) === merit(best) && size(map) === size(best));
  return equals[realm.tick % equals.length] ?? best;
}

export function enqueue(
  realm: Realm,
  actor: Member,
  { wish, flexible = false, beside = NOBODY, anyLevel }: CommandOf<'queue'>,
): Refusal | (() => void) {
  if (leaderOf(realm, actor) !== actor) return 'not-leader';
  const entry = entryOfGroup(realm, actor);
  if (entry && (!anyLevel || entry.levels === 'any')) return 'already-queued';
  if (entry) {
    return () => {
      entry.levels = 'any';
    };
  }
  const map = destinationOf(realm, actor, wish ?? 'dungeon');
  if (typeof map === 'string') return map;
  return () =>
    addEntry(realm, actor, {
      map: map.id,
      anywhere: flexible || map.id !== wish,
      flexible,
      beside,
      replacing: false,
      ...(anyLevel && { levels: 'any' }),
    });
}

export function addEntry(
  realm: Realm,
  leader: Member,
  terms: Pick<QueueEntry, 'map' | 'anywhere' | 'flexible' | 'beside' | 'replacing' | 'levels'>,
): void {
  const { id, name } = leader.summary;
  realm.state.queue.push({ leader: id, since: realm.tick, notBefore: realm.tick, missing: null, ...terms });
  tell(realm, idsOf(groupOf(realm, leader)), { type: 'QUEUE_JOINED', actor: name, map: terms.map });
}

export function dequeue(realm: Realm, entry: QueueEntry, reason: 'left' | 'matched' | 'dropped'): void {
  const { state } = realm;
  state.queue = state.queue.filter((other) => other !== entry);
  state.offers = state.offers.filter(({ leaders }) => !leaders.includes(entry.leader));
  const leader = realm.roster.get(entry.leader);
  if (leader) tell(realm, idsOf(groupOf(realm, leader)), { type: 'QUEUE_LEFT', actor: leader.summary.name, reason });
}

export function idsOf(members: readonly Member[]): number[] {
  return members.map(({ summary }) => summary.id);
}

/** Whether a dungeon or raid would admit the character as one of this leader's group. */
export function wouldAdmit(realm: Realm, id: number, leaderId: number, map: WorldMap): boolean {
  const [member, leader] = [realm.roster.get(id), realm.roster.get(leaderId)];
  return member !== undefined && leader !== undefined && refusalForGroup(realm, leader, [member], map) === null;
}
