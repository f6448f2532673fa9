// Read-only looks at parties, which draw on the realm, the planner and the members' zones.

import { opinionNow } from '../../sim/bots/acquaintances.ts';
import { goalOf } from '../../sim/bots/orders.ts';
import { capacityFor } from '../groups/planner/goals.ts';
import { absenceOf } from '../groups/planner/membership.ts';
import { hourOf, seconds } from '../../kernel/time.ts';
import { NOBODY } from '../../protocol/bodies.ts';
import { PARTY_SIZE } from './protocol.ts';
import type { MemberView, SelfView } from '../../protocol/views.ts';
import { entryOfGroup } from '../instances/browser/queue.ts';
import { badgeOf, sideOfMember } from '../guilds/realm/lookup.ts';
import { invitationTo } from './realm/invitations.ts';
import { leaderOf, nameOf, type Realm } from '../../sim/realm/realm.ts';
import { type Member, NO_PARTY, type Party } from '../../sim/realm/state.ts';
import type { Condition } from '../../sim/zone/views/zone-frame.ts';
import type { Inspection, Interaction } from '../../sim/engine/api.ts';
import { pilotIn } from '../../sim/engine/views/inspection.ts';
import type { World } from '../../sim/engine/tick.ts';

function partyOf(realm: Realm, id: number): Party | undefined {
  return realm.parties.get(realm.roster.get(id)?.party ?? NO_PARTY);
}

export function partyByNames(realm: Realm, id: number): Inspection['party'] {
  const party = partyOf(realm, id);
  return party
    ? {
        id: party.id,
        leader: nameOf(realm, party.leader),
        members: party.members.map((member) => nameOf(realm, member)),
      }
    : null;
}

export function allegianceOf({ roster, state }: Realm, id: number): Pick<Inspection, 'guild' | 'side'> {
  const member = roster.get(id);
  const badge = member && badgeOf(state, member);
  return {
    guild: badge ? { name: badge.name, rank: badge.rank } : null,
    side: member ? sideOfMember(state, member) : null,
  };
}

/** The realm's part of a character's view. */
export function companyOf(
  realm: Realm,
  member: Member,
  phase: number,
  conditionOf: (id: number) => Condition | undefined,
): Pick<SelfView, 'party' | 'invitation' | 'queue' | 'difficulty' | 'lockouts'> {
  const viewer = member.summary;
  const entry = entryOfGroup(realm, member);
  const memberView = (id: number): MemberView | never[] => {
    const [record, condition] = [realm.roster.get(id), conditionOf(id)];
    if (!record || !condition) return [];
    const { phase: itsPhase, ...shown } = condition;
    const here = record.zone === member.zone && itsPhase === phase;
    return Object.assign(shown, { online: record.zone !== null, here });
  };
  const offered = realm.state.offers.some(({ leaders }) => leaders.includes(entry?.leader ?? NOBODY));
  const party = partyOf(realm, viewer.id);
  const invitation = invitationTo(realm, viewer.id);
  return {
    queue: entry
      ? {
          map: entry.map,
          since: entry.since,
          missing: entry.missing && { ...entry.missing },
          offered,
          stalled: entry.levels === 'asked',
        }
      : null,
    difficulty: { ...leaderOf(realm, member).delving.wish },
    lockouts: realm.state.copies
      .filter(({ locked }) => locked.includes(viewer.id))
      .map(({ map, difficulty, resetsAt }) => ({ map, grade: difficulty.grade, resets: resetsAt })),
    party: party
      ? {
          id: party.id,
          leader: party.leader,
          raid: party.members.length > PARTY_SIZE,
          open: party.open,
          order: party.order,
          destination: party.destination ?? null,
          members: party.members.flatMap(memberView),
        }
      : null,
    invitation: invitation
      ? { from: invitation.from, name: nameOf(realm, invitation.from), expires: invitation.expires }
      : null,
  };
}

export function interactionOf(world: World, id: number): Interaction | null {
  const { realm, planner } = world.coordinator;
  const bot = planner.get(id);
  if (!bot?.orders) return null;
  const { orders, membership, personality } = bot;
  const pilot = pilotIn(world, id);
  const party = partyOf(realm, id);
  const follows = party !== undefined && party.leader !== id;
  const own = bot.own ?? orders;
  const preparing = orders.source === 'leader' && orders.next !== null;
  const seen = follows && membership ? absenceOf(planner.bulletin, party, membership) : null;
  const absence = preparing ? { idle: 0, afk: 0 } : seen;
  const ledByPerson = follows && !planner.get(party.leader);
  const named = (other: number | undefined): string | null => nameOf(realm, other ?? NOBODY) || null;
  const { tick, clock } = world.calendar;
  const nextHour = own.source === 'manual' ? hourOf(clock + 1000 * seconds(own.until - tick)) : hourOf(clock) + 1;
  const opinions = (pilot ?? bot).memory.map((known) => {
    return [known.name, Math.round(100 * opinionNow(known, tick, realm.settings.bots.encounters)) / 100];
  });
  return {
    party: partyByNames(realm, id),
    leader: named(party?.leader),
    botLeads: party !== undefined && planner.get(party.leader) !== undefined,
    partner: named(pilot?.manners.encounter?.partner),
    invitedBy: named(invitationTo(realm, id)?.from),
    intent: orders.intent,
    suspended: follows,
    nextIntent: orders.next?.intent ?? planner.days.stored(bot)?.blocks[nextHour]?.intent ?? null,
    place: orders.place,
    ownIntent: own.intent,
    ownPlace: own.place,
    planChangeSeen: membership?.seen ?? null,
    leaving: orders.leaving,
    leaderIdleSeconds: absence && seconds(absence.idle),
    leaderAfkSeconds: absence && seconds(absence.afk ?? 0),
    order: party?.order ?? null,
    sociability: personality.sociability,
    loyalty: personality.groupLoyalty,
    formation: orders.intent === 'groupformation',
    capacity: ledByPerson
      ? realm.settings.party.capacity
      : capacityFor(goalOf(orders).intent, realm.settings.bots.groups),
    opinions: Object.fromEntries(opinions),
  };
}
