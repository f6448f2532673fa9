import type { Content } from '../../../content/content.ts';
import { NO_FLY } from '../../../content/world-map.ts';
import { askAll } from '../../../kernel/hooks.ts';
import { flagsAt, isOpen } from '../../../nav/grid.ts';
import type { Body, Character } from '../../../protocol/bodies.ts';
import { BAG_SLOTS } from '../../../rules/bag.ts';
import { emptyLedger, recordBelongings, recordGoods, recordItems } from '../../../rules/ledger.ts';
import type { Rules } from '../rules.ts';
import { charactersIn, type Snapshot } from '../stored/snapshot.ts';
import type { World } from '../tick.ts';
import { whereaboutsFaults } from './whereabouts.ts';

/** Each is a sentence about something that the rules should make impossible. */
export function violationsIn(world: World, snapshot: Snapshot): string[] {
  const { content } = world.coordinator.realm;
  const characters = charactersIn(snapshot);
  return [
    ...missingOrDoubled(snapshot, characters),
    ...unaccounted(world.rules, snapshot, characters),
    ...whereaboutsFaults(snapshot),
    ...askAll(world.rules.invariants, snapshot, world).flat(),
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

/** What everyone holds must be what the ledgers say was made. */
function unaccounted({ hooks }: Rules, { realm, zones, mail }: Snapshot, characters: Character[]): string[] {
  const surplus = emptyLedger();
  for (const character of characters) recordBelongings(surplus, character);
  const inTransit = [...mail, ...realm.undelivered].flatMap((message) => ('goods' in message && message.goods) || []);
  for (const goods of [...inTransit, ...askAll(hooks.goodsHeld, realm).flat()]) recordGoods(surplus, goods, 1);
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
