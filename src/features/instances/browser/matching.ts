// Makes groups of those in the queue, by role and level.
import { entryOf } from '../../../content/content.ts';
import { ticks } from '../../../kernel/time.ts';
import { NOBODY } from '../../../protocol/bodies.ts';
import { type Realm, tell } from '../../../sim/realm/realm.ts';
import type { Member } from '../../../sim/realm/state.ts';
import { groupOf, leaderOf } from '../../parties/index.ts';
import type { Roles } from '../../parties/protocol.ts';
import { compositionFor, headcount, lacking, ROLES, rolesOf } from '../../parties/rules.ts';
import { difficultyOf } from '../realm/admission.ts';
import type { QueueEntry } from '../state.ts';
import { bringBack, dropAbsentees, runUnderWay } from './dropouts.ts';
import { isWithinRange } from './level-range.ts';
import { addEntry, dequeue, entryOfGroup, idsOf, refusalForGroup } from './queue.ts';

/** Those who are matched have this long to get ready. */
const OFFER_LASTS = ticks(3);
/** Bots that can fill in have come by then. */
const ASKS_AFTER = ticks(15);

export function runBrowser(realm: Realm): void {
  dropStaleEntries(realm);
  dropAbsentees(realm);
  bringBack(realm);
  seekReplacements(realm);
  const { queue, offers } = realm.state;
  const taken = new Set(offers.flatMap(({ leaders }) => leaders));
  // Those who would go anywhere with anyone are fitted in around the others.
  for (const anchor of queue.toSorted((a, b) => Number(a.flexible) - Number(b.flexible))) {
    if (!taken.has(anchor.leader) && anchor.beside === NOBODY) gatherAround(realm, anchor, taken);
  }
}

function dropStaleEntries(realm: Realm): void {
  const { queue } = realm.state;
  for (const entry of queue) {
    const leader = realm.roster.get(entry.leader);
    const orphaned = entry.beside !== NOBODY && !queue.some((other) => other.leader === entry.beside);
    const gone =
      !leader?.zone || leaderOf(realm, leader) !== leader || (entry.replacing && !needsReplacements(realm, leader));
    if (orphaned || gone) dequeue(realm, entry, 'dropped');
  }
}

/** Whether the browser made its group, which is now short of members with a boss still to fight. */
function needsReplacements(realm: Realm, leader: Member): boolean {
  const party = realm.parties.get(leader.party);
  const copy = party && runUnderWay(realm, party);
  if (!party || !copy) return false;
  return party.members.length < headcount(compositionFor(copy.difficulty.players));
}

function seekReplacements(realm: Realm): void {
  for (const { browserCopy, leader: id } of realm.state.parties) {
    const leader = browserCopy === null ? undefined : realm.roster.get(id);
    if (!leader || entryOfGroup(realm, leader) || !needsReplacements(realm, leader)) continue;
    addEntry(realm, leader, {
      map: leader.summary.map,
      anywhere: false,
      flexible: false,
      beside: NOBODY,
      replacing: true,
    });
  }
}

/** A group that came together by itself may have a spare tank or healer deal damage. */
function seatsLeft(wanted: Roles, present: Roles): Roles {
  const { tank, healer } = lacking(wanted, present);
  return { tank, healer, damage: Math.max(0, headcount(wanted) - headcount(present) - tank - healer) };
}

function isAllOnline(group: readonly Member[]): boolean {
  return group.every(({ zone }) => zone !== null);
}

/** Whether one of them has been kicked from the party of another. */
function hasOutcast(realm: Realm, group: readonly Member[]): boolean {
  const ids = idsOf(group);
  return group.some(({ party }) => realm.parties.get(party)?.kicked.some((id) => ids.includes(id)));
}

function summariesOf(members: readonly Member[]): Member['summary'][] {
  return members.map(({ summary }) => summary);
}

function gatherAround(realm: Realm, anchor: QueueEntry, taken: Set<number>): void {
  const { content, state, settings, tick } = realm;
  const leader = realm.roster.get(anchor.leader);
  const map = entryOf(content.maps, anchor.map);
  const difficulty = leader && difficultyOf(realm, leader, map);
  if (!leader || !difficulty) return;
  const rolesIn = (members: Member[]): Roles => rolesOf(content, summariesOf(members));
  const wanted = compositionFor(difficulty.players);
  const entries = [anchor];
  let group = groupOf(realm, leader);
  const [own, spread] = [summariesOf(group), settings.instances.browserLevelSpread];
  for (const entry of state.queue.toSorted(
    (a, b) => Number(b.beside === anchor.leader) - Number(a.beside === anchor.leader),
  )) {
    const other = realm.roster.get(entry.leader);
    if (!other || entry === anchor || taken.has(entry.leader) || entry.replacing || tick < entry.notBefore) continue;
    const willing = entry.map === map.id || (entry.anywhere && content.maps.get(entry.map)?.kind === map.kind);
    if (!willing || other.summary.faction !== leader.summary.faction) continue;
    const newcomers = groupOf(realm, other);
    const together = [...group, ...newcomers];
    const isFillIn = entry.beside === anchor.leader;
    if (!isFillIn && entry.beside !== NOBODY) continue;
    if (!(isFillIn && anchor.levels === 'any') && !isWithinRange(summariesOf(together), own, spread)) {
      // It may have gained a level since it was asked.
      if (isFillIn) dequeue(realm, entry, 'dropped');
      continue;
    }
    const [left, brought] = [seatsLeft(wanted, rolesIn(group)), rolesIn(newcomers)];
    if (ROLES.some((role) => brought[role] > left[role]) || refusalForGroup(realm, leader, together, map)) continue;
    if (!isAllOnline(newcomers) || hasOutcast(realm, together)) continue;
    entries.push(entry);
    group = together;
  }
  const missing = seatsLeft(wanted, rolesIn(group));
  const full = headcount(missing) > 0 && group.length + headcount(missing) > difficulty.players;
  if (headcount(missing) > 0 && JSON.stringify(anchor.missing) !== JSON.stringify({ ...missing, full })) {
    tell(realm, idsOf(groupOf(realm, leader)), { type: 'QUEUE_WAITING', actor: leader.summary.name, missing, full });
  }
  anchor.missing = { ...missing, full };
  if (headcount(missing) > 0 && !full && !anchor.levels && tick - anchor.since >= ASKS_AFTER) {
    anchor.levels = 'asked';
    tell(realm, [anchor.leader], { type: 'QUEUE_STALLED', actor: leader.summary.name, levels: spread });
  }
  if (headcount(missing) > 0 || tick < anchor.notBefore || !isAllOnline(group)) return;
  const leaders = entries.map((entry) => entry.leader);
  for (const id of leaders) taken.add(id);
  state.offers.push({ leaders, callsAt: tick + OFFER_LASTS, unanswered: null });
  tell(realm, idsOf(group), { type: 'QUEUE_OFFER', actor: leader.summary.name, map: map.id });
}
