import type { Character } from '../../../protocol/bodies.ts';
import { countIn } from '../../../rules/bag.ts';
import { mintItems } from '../../../rules/ledger.ts';
import { type CheckResult, unableToAct } from '../../../sim/zone/commands/check.ts';
import type { CommandOverrides } from '../../../sim/zone/rules.ts';
import { tellMap, type Zone } from '../../../sim/zone/zone.ts';
import { fightsWithGuild, isBattleOn, sideOf } from './allegiance.ts';
import type { Castle } from './state.ts';
import { isWork, newStructure } from './structures.ts';

/** For someone who carries one. */
export function placeLifeStone(zone: Zone, actor: Character): CheckResult {
  const { castle } = zone;
  const { badge, x, y } = actor;
  const side = sideOf(zone, actor);
  if (!castle) return 'not-at-castle';
  if (!isBattleOn(zone)) return 'no-battle';
  if (!side) return 'no-side';
  if (!badge || !fightsWithGuild(zone, actor)) return 'volunteer';
  if (castle.state.structures.some((other) => !isWork(other) && other.number === badge.guild)) return 'stone-placed';
  return (
    unableToAct(actor) ??
    (() => {
      const { item, health } = castle.siege.lifeStone;
      const own = { structure: 'lifeStone', number: badge.guild, area: { x1: x, y1: y, x2: x, y2: y } } as const;
      const stone = newStructure(zone.state.nextId++, actor, health, own);
      mintItems(zone.state.ledger, actor, item, -1);
      zone.bodies.add(Object.assign(stone, { guild: badge.name, side, builtAt: zone.tick }));
      tellMap(zone, { type: 'LIFE_STONE_PLACED', actor: actor.name, guild: badge.name });
    })
  );
}

export function removeLifeStones(zone: Zone, { state }: Castle): void {
  for (const stone of state.structures.filter((structure) => !isWork(structure))) zone.bodies.remove(stone);
}

export const useLifeStone: CommandOverrides['use'] = (zone, actor, { item }) =>
  item === zone.content.siege?.lifeStone.item && countIn(actor.bag, item) > 0 ? placeLifeStone(zone, actor) : undefined;
