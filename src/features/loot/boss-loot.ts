// A boss's own items, and what everyone gets for clearing a dungeon or raid.
import type { Gear } from '../../content/schema/items.ts';
import { pick } from '../../kernel/random.ts';
import type { Character } from '../../protocol/bodies.ts';
import { gearAt, isUpgrade, suitsClass } from '../../rules/gear.ts';
import { isBoss } from '../../rules/ranks.ts';
import { kindOf } from '../../sim/zone/combat/sides.ts';
import type { Monster } from '../../sim/zone/state.ts';
import { announce, type Zone } from '../../sim/zone/zone.ts';
import { award, beginRoll } from './rolls.ts';
import { itemsOfBosses } from './rules.ts';

const MEMBERS_PER_ITEM = 5;
const ZEN_PER_LEVEL = 60;

function itemsOf(zone: Zone, bosses: readonly string[]): Gear[] {
  return itemsOfBosses(zone.content, bosses, zone.state.copy?.difficulty.grade ?? 'normal');
}

export function dropBossItems(zone: Zone, monster: Monster, teams: readonly Character[][]): void {
  if (!isBoss(kindOf(zone, monster))) return;
  // Or a party would break up before the last blow, and have an item each.
  for (const team of zone.state.copy ? [teams.flat()] : teams) dropFor(zone, monster, team);
}

function dropFor(zone: Zone, monster: Monster, team: readonly Character[]): void {
  const wearable = itemsOf(zone, [monster.monster]).filter((gear) => team.some((each) => suitsClass(gear, each.class)));
  let left = wearable;
  for (let dropped = 0; dropped < Math.ceil(team.length / MEMBERS_PER_ITEM); dropped++) {
    const gear = pick(zone.state.random, left.length > 0 ? left : wearable);
    if (!gear) return;
    left = left.filter((other) => other !== gear);
    if (team.length > 1) beginRoll(zone, gear.id, team);
    else monster.spoils.find(({ owner }) => owner === team[0]?.id)?.items.push(gear.id);
  }
}

/** An upgrade from this place's bosses, or else any upgrade of its level, or else Zen. */
export function promiseGrant(zone: Zone, character: Character): void {
  const { content, map, state } = zone;
  const level = state.copy?.level ?? character.level;
  const upgradeIn = (rack: readonly Gear[]): Gear | undefined =>
    pick(
      state.random,
      rack.filter((gear) => isUpgrade(content, character, gear)),
    );
  const bosses = map.spawns.map(({ monster }) => monster);
  const gear = upgradeIn(itemsOf(zone, bosses)) ?? upgradeIn(gearAt(content, Math.min(level, character.level), 'rare'));
  state.grants.push({
    id: character.id,
    name: character.name,
    item: gear?.id ?? null,
    zen: gear ? 0 : ZEN_PER_LEVEL * level,
  });
}

export function payGrants(zone: Zone): void {
  const { state } = zone;
  for (const { id, name, item, zen } of state.grants.splice(0)) {
    if (state.winners.some((winner) => winner.id === id && winner.isServed)) continue;
    award(zone, id, { zen, items: item ? [{ item, count: 1 }] : [] });
    announce(zone, { type: 'LOOT_GRANTED', actor: name, item, zen }, { kind: 'characters', ids: [id] });
  }
}
