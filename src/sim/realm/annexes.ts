// Spreads a crowded map's people over annexes, and keeps parties in one.
import { annexNumberOf, mayHaveAnnexes, zoneOfAnnex } from '../../rules/annexes.ts';
import { leaderOf, type Realm } from './realm.ts';
import type { Member } from './state.ts';

function zonesOf({ state }: Realm, map: string): string[] {
  return [map, ...state.annexes.filter((zone) => zone.startsWith(`${map}~`))];
}

/** With its party, however full that zone is; or else in the first that has room, which may be a new annex. */
export function zoneFor(realm: Realm, member: Member, asked: string): string {
  const { content, roster, settings, state } = realm;
  const map = content.maps.get(member.summary.map);
  if (!map || !mayHaveAnnexes(map)) return asked;
  const zones = zonesOf(realm, map.id);
  const party = realm.parties.get(member.party);
  for (const id of party ? [party.leader, ...party.members] : []) {
    const zone = id === member.summary.id ? null : roster.get(id)?.zone;
    if (zone && zones.includes(zone)) return zone;
  }
  const roomy = zones.find((zone) => roster.headcount(zone) - Number(member.zone === zone) < settings.room[map.kind]);
  if (roomy) return roomy;
  let number = 2;
  while (zones.includes(zoneOfAnnex(map.id, number))) number++;
  state.annexes.push(zoneOfAnnex(map.id, number));
  return zoneOfAnnex(map.id, number);
}

/** Sends for those who are on their leader's map, but in another of its zones. */
export function reuniteParties(realm: Realm): void {
  if (realm.state.annexes.length === 0) return;
  for (const member of realm.state.parties.flatMap(({ members }) =>
    members.flatMap((id) => realm.roster.get(id) ?? []),
  )) {
    const { zone, summary } = leaderOf(realm, member);
    if (!zone || !member.zone || zone === member.zone || summary.map !== member.summary.map) continue;
    if ((annexNumberOf(zone) ?? annexNumberOf(member.zone)) === null) continue;
    realm.outbox.messages.push({ type: 'rejoin', who: member.summary.id, map: summary.map, ticket: null });
  }
}

/** Gives the annexes that nobody is in any more, and forgets them. */
export function vacateAnnexes({ state, roster }: Realm): string[] {
  const empty = state.annexes.filter((zone) => roster.headcount(zone) === 0);
  state.annexes = state.annexes.filter((zone) => !empty.includes(zone));
  return empty;
}
