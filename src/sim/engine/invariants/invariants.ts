import type { Content } from '../../../content/content.ts';
import { NO_FLY } from '../../../content/world-map.ts';
import { flagsAt, isOpen } from '../../../nav/grid.ts';
import type { Body, Character } from '../../../protocol/bodies.ts';
import { NO_PARTY } from '../../realm/state.ts';
import { BAG_SLOTS } from '../../../rules/bag.ts';
import { emptyLedger, recordBelongings, recordGoods, recordItems } from '../../../rules/ledger.ts';
import { guildFaults, siegeFaults } from '../../../features/siege/invariants.ts';
import { charactersIn, type Snapshot } from '../stored/snapshot.ts';
import { copyFaults, whereaboutsFaults } from './whereabouts.ts';

/** Each is a sentence about something that the rules should make impossible. */
export function violationsIn(content: Content, snapshot: Snapshot): string[] {
  const characters = charactersIn(snapshot);
  return [
    ...missingOrDoubled(snapshot, characters),
    ...unaccounted(snapshot, characters),
    ...disagreeingParties(snapshot),
    ...whereaboutsFaults(snapshot),
    ...copyFaults(snapshot),
    ...guildFaults(snapshot),
    ...siegeFaults(snapshot),
    ...characters.flatMap((character) => impossibleIn(content, character)),
    ...snapshot.zones.flatMap(({ zone, pilots }) => [
      ...[...zone.monsters, ...zone.pets]
        .filter((creature) => isWalledIn(content, zone.map, creature))
        .map(({ monster, x, y }) => `A ${monster} is inside a wall at ${zone.map} ${x},${y}.`),
      ...zone.pets
        .filter(({ id }) => !zone.characters.some(({ pet }) => pet === id))
        .map(({ id }) => `Pet ${id} in ${zone.id} has no owner.`),
      ...pilots
        .filter((pilot) => !zone.characters.some(({ id }) => id === pilot.id))
        .map(({ id }) => `Pilot ${id} in ${zone.id} has no body.`),
    ]),
  ];
}

function missingOrDoubled({ realm }: Snapshot, characters: Character[]): string[] {
  const copies = new Map<number, number>();
  for (const { id } of characters) copies.set(id, (copies.get(id) ?? 0) + 1);
  const known = new Set(realm.members.map(({ summary }) => summary.id));
  return [
    ...realm.members
      .filter(({ summary }) => copies.get(summary.id) !== 1)
      .map(({ summary }) => `${summary.name} exists ${copies.get(summary.id) ?? 0} times.`),
    ...characters.filter(({ id }) => !known.has(id)).map(({ name }) => `${name} is not on the roster.`),
  ];
}

function disagreeingParties({ realm: { members, parties, invitations }, mail, zones }: Snapshot): string[] {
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

/** What everyone holds must be what the ledgers say was made. */
function unaccounted({ realm, zones, mail }: Snapshot, characters: Character[]): string[] {
  const surplus = emptyLedger();
  for (const character of characters) recordBelongings(surplus, character);
  const inTransit = [...mail, ...realm.undelivered].flatMap((message) => ('goods' in message && message.goods) || []);
  for (const goods of [...inTransit, ...realm.guilds.map(({ bank }) => bank)]) recordGoods(surplus, goods, 1);
  surplus.zen += realm.siege.treasury;
  for (const ledger of [realm.ledger, ...zones.map(({ zone }) => zone.ledger)]) {
    surplus.zen -= ledger.zen;
    for (const [item, count] of Object.entries(ledger.items)) recordItems(surplus, item, -count);
  }
  return [['Zen', surplus.zen] as const, ...Object.entries(surplus.items)]
    .filter(([, count]) => count !== 0)
    .map(([what, count]) => `${Math.abs(count)} ${what} ${count > 0 ? 'made' : 'lost'} without a recorded cause.`);
}

function impossibleIn(content: Content, character: Character): string[] {
  const { name, map, x, y, health, maxHealth, life, zen, bag } = character;
  const faults = [
    !character.ride &&
      !character.flying &&
      isWalledIn(content, map, character) &&
      `is inside a wall at ${map} ${x},${y}`,
    character.flying &&
      isInNoFlyArea(content, character) &&
      `is flying through a cliff, tower or no-fly area at ${map} ${x},${y}`,
    !(health >= 0 && health <= maxHealth && health > 0 === (life === 'alive')) &&
      `is ${life} with ${health} of ${maxHealth} health`,
    !(Number.isInteger(zen) && zen >= 0) && `has ${zen} Zen`,
    (bag.length > BAG_SLOTS || bag.some(({ count }) => count < 1)) && 'has an impossible bag',
  ];
  return faults.flatMap((fault) => (fault ? `${name} ${fault}.` : []));
}

function isWalledIn(content: Content, mapId: string, { x, y }: Body): boolean {
  const map = content.maps.get(mapId);
  return !map || !isOpen(map, x, y);
}

function isInNoFlyArea(content: Content, { map: id, x, y }: Character): boolean {
  const map = content.maps.get(id);
  return !map || (flagsAt(map, x, y) & NO_FLY) !== 0;
}
