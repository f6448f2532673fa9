// The deeds that a zone sees. They count for people and bots alike.

import { askAny } from '../../kernel/hooks.ts';
import type { Deed } from '../../protocol/people.ts';
import type { ZoneHooks } from '../../sim/zone/hooks.ts';
import type { Zone } from '../../sim/zone/zone.ts';
import { teamOf } from '../../sim/zone/zone.ts';

export function reportDeed(zone: Zone, by: number, to: number[], deed: Deed, about?: string): void {
  const cause = { deed, at: zone.tick, place: zone.map.id, ...(about && { about }) };
  zone.outbox.messages.push({ type: 'deed', by, to, cause });
}

export const ZONE_HOOKS: Partial<ZoneHooks> = {
  slain(zone, victim, killer) {
    if (killer && victim.kind === 'character' && !askAny(zone.hooks.isInBattle, zone, victim))
      reportDeed(zone, killer.id, [victim.id], 'killed');
  },
  /** Within a party, or in a battle, that is only a healer's job. */
  rescued(zone, character, helper) {
    const team = teamOf(zone, helper.id);
    if ((!team || team !== teamOf(zone, character.id)) && !askAny(zone.hooks.isBattleOn, zone))
      reportDeed(zone, helper.id, [character.id], 'rescued');
  },
  wiped(zone, fallen) {
    zone.outbox.messages.push({ type: 'wiped', fallen: fallen.id, map: zone.map.id });
    for (const { id } of zone.state.characters) zone.notices.push({ type: 'wiped', to: id });
  },
};
