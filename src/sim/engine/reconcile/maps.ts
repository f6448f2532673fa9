// Whoever is on a map that is gone wakes in their capital.

import { type Content, entryOf } from '../../../content/content.ts';
import { isInstance } from '../../../content/world-map.ts';
import type { Point } from '../../../kernel/geometry.ts';
import { notify } from '../../../kernel/hooks.ts';
import { type Character, NOBODY } from '../../../protocol/bodies.ts';
import { annexNumberOf, isCopy, mapOfZone, mayHaveAnnexes, zoneOfCopy } from '../../../rules/annexes.ts';
import { detach, keepAuras } from '../../../rules/condition.ts';
import { addLedger } from '../../../rules/ledger.ts';
import { takeUnclaimedLoot } from '../../zone/goods/unclaimed-loot.ts';
import { layoutOf } from '../../zone/opening.ts';
import type { Mail } from '../mail.ts';
import type { Reconciliation } from './changes.ts';

/** A map that has become a dungeon, or has ceased to be one, has none of its old zones. */
export function canRun(content: Content, zone: string): boolean {
  const map = content.maps.get(mapOfZone(zone));
  if (!map) return false;
  return annexNumberOf(zone) === null ? isInstance(map) === isCopy(zone) : mayHaveAnnexes(map);
}

function homeOf(content: Content, { faction }: Character): Point & { map: string } {
  const { id, entry } = entryOf(content.maps, entryOf(content.factions, faction).capital);
  return { map: id, x: entry.x, y: entry.y };
}

function sendHome({ content, rules, changes }: Reconciliation, character: Character): void {
  changes.note(`The map "${character.map}" is gone. Characters who wake in their capital`);
  const home = homeOf(content, character);
  detach(character);
  Object.assign(character, home, { ride: null, flying: false, returnTo: null, pet: NOBODY });
  notify(rules.zone.hooks.uprooted, character);
  character.corpse &&= { x: home.x, y: home.y };
  keepAuras(content, character, ({ source }) => source === character.id);
}

/** A zone whose map has changed or gone loses its corpses. */
function deliverLoot({ content, rules, snapshot: { realm, planner, zones } }: Reconciliation): void {
  const isPerson = (owner: number): boolean => !planner.bots.some(({ id }) => id === owner);
  for (const { zone } of zones) {
    if (
      canRun(content, zone.id) &&
      zone.layout === layoutOf({ content, rules: rules.zone }, entryOf(content.maps, zone.map))
    )
      continue;
    realm.undelivered.push(...takeUnclaimedLoot(realm.ledger, zone.monsters, isPerson));
  }
}

/** Their people leave as any traveller does, in a message. */
function closeZones(reconciliation: Reconciliation): void {
  const { content, snapshot, changes } = reconciliation;
  for (const { zone, pilots } of snapshot.zones) {
    if (canRun(content, zone.id)) continue;
    changes.note(`The map "${zone.map}" is gone. Zones closed`);
    // What was won there is still in people's bags.
    addLedger(snapshot.realm.ledger, zone.ledger);
    for (const character of zone.characters) {
      const pilot = pilots.find(({ id }) => id === character.id);
      snapshot.mail.push({ type: 'arrive', zone: zone.id, character, ticket: null, ...(pilot && { pilot }) });
    }
  }
  snapshot.zones = snapshot.zones.filter(({ zone }) => canRun(content, zone.id));
  snapshot.realm.annexes = snapshot.realm.annexes.filter((zone) => canRun(content, zone));
}

function zoneNamedBy(message: Mail): string | null {
  if (message.type === 'transfer') return message.to;
  if (message.type === 'enter') return zoneOfCopy({ map: message.map, id: 0 });
  return 'zone' in message ? message.zone : null;
}

function redirectMail(reconciliation: Reconciliation): void {
  const { content, snapshot, changes } = reconciliation;
  snapshot.mail = snapshot.mail.filter((message) => {
    const zone = zoneNamedBy(message);
    if (zone === null || canRun(content, zone)) return true;
    if (message.type !== 'arrive') {
      changes.note('Messages to maps that are gone, dropped');
      return false;
    }
    sendHome(reconciliation, message.character);
    message.zone = message.character.map;
    const member = snapshot.realm.members.find(({ summary }) => summary.id === message.character.id);
    if (member) member.zone = message.zone;
    return true;
  });
}

export function reconcileMaps(reconciliation: Reconciliation): void {
  const { content, characters, changes } = reconciliation;
  deliverLoot(reconciliation);
  closeZones(reconciliation);
  redirectMail(reconciliation);
  for (const character of characters) {
    if (!content.maps.has(character.map)) sendHome(reconciliation, character);
    if (!character.returnTo || canRun(content, character.returnTo.map)) continue;
    changes.note(`The map "${character.returnTo.map}" is gone. Ways out of a dungeon that now lead to a capital`);
    character.returnTo = homeOf(content, character);
  }
}
