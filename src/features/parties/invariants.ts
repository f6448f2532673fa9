import type { Snapshot } from '../../sim/engine/stored/snapshot.ts';
import { NO_PARTY } from './state.ts';

export function partyFaults({ realm: { members, parties, invitations }, mail, zones }: Snapshot): string[] {
  const faults: string[] = [];
  const partyOf = new Map(members.map(({ summary, party }) => [summary.id, party]));
  const byId = new Map(parties.map((party) => [party.id, party]));
  for (const { summary, party } of members) {
    if (party !== NO_PARTY && !byId.get(party)?.members.includes(summary.id))
      faults.push(`${summary.name} is not listed by party ${party}.`);
  }
  for (const { id, leader, members: ids } of parties) {
    if (new Set(ids).size < Math.max(2, ids.length) || !ids.includes(leader))
      faults.push(`Party ${id} has no leader, too few members or one twice.`);
    if (ids.some((member) => partyOf.get(member) !== id))
      faults.push(`Party ${id} lists someone who is not its member.`);
  }
  for (const { to } of invitations)
    if (partyOf.get(to) !== NO_PARTY) faults.push(`Character ${to} is invited, and already in a party.`);
  for (const { zone } of zones) {
    for (const card of zone.parties) {
      const party = byId.get(card.id);
      const current = party?.leader === card.leader && party.members.join() === card.members.map(({ id }) => id).join();
      const onItsWay = mail.some(
        (message) => message.type === 'party-card' && message.party === card.id && message.zone === zone.id,
      );
      if (!current && !onItsWay) faults.push(`The copy of party ${card.id} in ${zone.id} is out of date.`);
    }
  }
  return faults;
}
