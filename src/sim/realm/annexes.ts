// Spreads a crowded map's people over annexes, and keeps teams in one.

import { ask } from '../../kernel/hooks.ts';
import { mayHaveAnnexes, zoneOfAnnex } from '../../rules/annexes.ts';
import type { Realm } from './realm.ts';
import type { Member } from './state.ts';

function zonesOf({ state }: Realm, map: string): string[] {
  return [map, ...state.annexes.filter((zone) => zone.startsWith(`${map}~`))];
}

/** With its team, however full that zone is; or else in the first that has room, which may be a new annex. */
export function zoneFor(realm: Realm, member: Member, asked: string): string {
  const { content, roster, settings, state } = realm;
  const map = content.maps.get(member.summary.map);
  if (!map || !mayHaveAnnexes(map)) return asked;
  const zones = zonesOf(realm, map.id);
  for (const id of ask(realm.hooks.teammatesOf, realm, member) ?? []) {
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

/** Gives the annexes that nobody is in any more, and forgets them. */
export function vacateAnnexes({ state, roster }: Realm): string[] {
  const empty = state.annexes.filter((zone) => roster.headcount(zone) === 0);
  state.annexes = state.annexes.filter((zone) => !empty.includes(zone));
  return empty;
}
