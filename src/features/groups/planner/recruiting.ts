// Bots that meet and team up, and people who ask to join them.

import { isOuting } from '../../../content/schema/bots.ts';
import { isInstance } from '../../../content/world-map.ts';
import { power } from '../../../kernel/arithmetic.ts';
import { chance, createRandom, type Random } from '../../../kernel/random.ts';
import { ticks } from '../../../kernel/time.ts';
import { isCopy } from '../../../rules/annexes.ts';
import { goalOf, mapOf } from '../../../sim/bots/orders.ts';
import { wordsOfGrudge } from '../../../sim/bots/pilot/social/speech.ts';
import type { Line } from '../../../sim/bots/pilot/state.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';
import { sayAs } from '../../chat/index.ts';
import { wouldAdmit } from '../../instances/index.ts';
import { hasGrudge, memoryOf, regardOf } from '../../ties/index.ts';
import { type BotGroup, botGroupOf, fillsRole, keepsVeteransApart, wouldFit } from './bot-groups.ts';
import { capacityFor } from './goals.ts';
import { inviteAs, pendingInvitations } from './invitations.ts';

/** The chance that it speaks up when it has come to find a group. */
export function boldness({ personality }: BotRecord): number {
  return Math.min(1, 1.5 * personality.sociability);
}

/** In passing, only the very sociable often do. */
function forwardness(bot: BotRecord, group: BotGroup): number {
  return group.preparing || isOuting(group.goal.intent) ? boldness(bot) : 0.7 * power(bot.personality.sociability, 6);
}

function pairOf(one: number, other: number): string {
  return `${Math.min(one, other)} ${Math.max(one, other)}`;
}

/** Whether the host would take the guest, which must be a loner with the same aim. */
export function isMatch(planner: Planner, host: BotGroup, guest: BotGroup): boolean {
  const [newcomer, ...others] = guest.members;
  if (!newcomer || others.length > 0 || host.leader === guest.leader || host.orders.seeks !== guest.orders.seeks)
    return false;
  if (planner.realm.tick < (planner.state.pairs[pairOf(host.leader.id, newcomer.id)] ?? 0)) return false;
  // A group that is made for a set hour keeps its seats for those who can fill them, also once that hour has come.
  const choosy = isOuting(host.goal.intent) && (host.preparing || host.leader.outing?.prepared);
  return (
    wouldFit(planner, host, newcomer) &&
    (!choosy || (fillsRole(planner, host, newcomer) && keepsVeteransApart(host, newcomer)))
  );
}

export function recruit(planner: Planner, host: BotGroup, guest: BotRecord): void {
  const { state, realm, settings } = planner;
  state.pairs[pairOf(host.leader.id, guest.id)] = realm.tick + ticks(settings.groups.samePairEverySeconds);
  inviteAs(planner, host.leader, guest.id);
}

export function forgetPairs({ state, realm }: Planner): void {
  state.pairs = Object.fromEntries(Object.entries(state.pairs).filter(([, until]) => realm.tick < until));
}

export function diceFor({ realm }: Planner, purpose: string, id: number): Random {
  return createRandom(realm.seed, `${purpose} ${id} ${realm.tick}`);
}

/** A leader invites a loner; a loner asks the largest group, or else invites another loner. */
export function considerMeeting(planner: Planner, searcher: BotRecord, met: readonly number[]): void {
  const own = botGroupOf(planner, searcher);
  if (own?.leader !== searcher || !chance(diceFor(planner, 'search', searcher.id), forwardness(searcher, own))) return;
  const found = met.flatMap((id) => {
    const other = planner.get(id);
    return (other && botGroupOf(planner, other)) ?? [];
  });
  const groups = found.filter(({ members }) => members.length > 1).sort((a, b) => b.members.length - a.members.length);
  const host = groups.find((group) => isMatch(planner, group, own));
  if (host) {
    recruit(planner, host, searcher);
    return;
  }
  const liking = ({ leader }: BotGroup): number => regardOf(planner.realm, searcher.id, leader.id);
  const guests = found.filter((group) => isMatch(planner, own, group)).sort((a, b) => liking(b) - liking(a));
  const guest = guests.find(({ members }) => members.every((member) => fillsRole(planner, own, member))) ?? guests[0];
  if (guest) recruit(planner, own, guest.leader);
}

type Excuse = 'inside' | 'full' | 'barred' | 'unwilling' | 'grudge';

export function wordsOfExcuse(
  { realm }: Planner,
  leader: BotRecord,
  asker: number,
  excuse: Excuse,
): Pick<Line, 'key' | 'values'> {
  return excuse === 'grudge'
    ? wordsOfGrudge(memoryOf(realm, leader.id, asker))
    : { key: `answer.decline.${excuse}`, values: {} };
}

/** Why the leader would not take the asker, if it would not. Nobody is removed to make room. */
export function excuseFor(planner: Planner, leader: BotRecord, asker: number): Excuse | null {
  const { realm } = planner;
  const member = realm.roster.get(leader.id);
  if (!member || !leader.orders) return 'unwilling';
  if (hasGrudge(realm, leader.id, asker)) return 'grudge';
  const goal = goalOf(leader.orders);
  const invited = pendingInvitations(planner).filter(({ from }) => from === leader.id).length;
  const taken = (realm.parties.get(member.party)?.members.length ?? 1) + invited;
  const full = taken >= capacityFor(planner, leader.orders);
  const map = planner.content.maps.get(mapOf(goal.place));
  // The group would be left with a leader who cannot take it there.
  const barred = map && isInstance(map) && !wouldAdmit(realm, asker, leader.id, map);
  const unwilling = !chance(diceFor(planner, 'request', asker), boldness(leader));
  return isCopy(member.zone) ? 'inside' : full ? 'full' : barred ? 'barred' : unwilling ? 'unwilling' : null;
}

export function considerRequest(planner: Planner, leader: BotRecord, asker: number): void {
  const name = planner.realm.roster.get(asker)?.summary.name;
  if (!name) return;
  const excuse = excuseFor(planner, leader, asker);
  const words = excuse && wordsOfExcuse(planner, leader, asker, excuse);
  if (words) sayAs(planner, leader, words.key, words.values, 'whisper', name);
  else inviteAs(planner, leader, asker);
}
