// What a board offers. It follows from the maps, so any pack has bounties wherever it puts a board.

import type { Content } from '../../content/content.ts';
import { isInstance, type WorldMap } from '../../content/world-map.ts';
import { cached } from '../../kernel/cached.ts';
import { gearAt, suitsClass } from '../../rules/gear.ts';
import { experienceForKill } from '../../rules/levels.ts';
import type { Bounty } from './protocol.ts';

export interface Hunter {
  faction: string;
  class: string;
  level: number;
  profession: string;
}

/** Monsters from this far below the hunter to this far above are worth a bounty. */
const LEVELS_BELOW = 4;
const LEVELS_ABOVE = 2;
const KILLS_OFFERED = 3;
const HARVESTS = 6;
/** A reward is worth so many kills of the hunter's level, for each thing that is asked. */
const WORTH = { kill: 0.6, gather: 1, dungeon: 30 };

function bounty(hunter: Hunter, terms: Pick<Bounty, 'kind' | 'subject' | 'map' | 'spot' | 'needed' | 'item'>): Bounty {
  const { level } = hunter;
  const kills = WORTH[terms.kind] * terms.needed;
  const pay = {
    zen: Math.round(kills * (6 * level + 4)),
    experience: Math.round(kills * experienceForKill(level, level, 1)),
  };
  return { id: `${terms.kind}/${terms.subject}`, ...terms, done: 0, ...pay };
}

function killsOn({ monsters }: Content, map: WorldMap, hunter: Hunter): Bounty[] {
  const { level } = hunter;
  const camps = map.spawns
    .filter(
      ({ monster, levels }) =>
        monsters.get(monster)?.rank === 'normal' &&
        monsters.get(monster)?.behaviour !== 'dummy' &&
        levels[1] <= level + LEVELS_ABOVE &&
        levels[1] >= level - LEVELS_BELOW,
    )
    .sort((a, b) => Math.abs(a.levels[0] - level) - Math.abs(b.levels[0] - level) || b.count - a.count);
  return camps
    .filter(({ monster }, index) => camps.findIndex((other) => other.monster === monster) === index)
    .slice(0, KILLS_OFFERED)
    .map(({ monster, x, y }) => {
      const spot = map.spots.find((candidate) => candidate.x === x && candidate.y === y)?.id ?? null;
      // From four at level 1, to twenty from level 33.
      const needed = Math.min(20, 4 + Math.floor((level - 1) / 2));
      return bounty(hunter, { kind: 'kill', subject: monster, map: map.id, spot, needed, item: null });
    });
}

function harvestOn({ resources }: Content, map: WorldMap, hunter: Hunter): Bounty[] {
  const [best] = [...new Set(map.nodes.map(({ resource }) => resource))]
    .flatMap((id) => resources.get(id) ?? [])
    .filter(({ profession, level }) => profession === hunter.profession && level <= hunter.level)
    .sort((a, b) => b.level - a.level);
  return best
    ? [bounty(hunter, { kind: 'gather', subject: best.id, map: map.id, spot: null, needed: HARVESTS, item: null })]
    : [];
}

function dungeonsFor(content: Content, hunter: Hunter): Bounty[] {
  const prizes = gearAt(content, hunter.level, 'fine').filter((gear) => suitsClass(gear, hunter.class));
  return [...content.maps.values()]
    .filter(
      ({ kind, levels }) => kind === 'dungeon' && levels && levels[0] <= hunter.level && hunter.level <= levels[1],
    )
    .map(({ id }, index) => {
      const item = prizes[(hunter.level + index) % prizes.length]?.id ?? null;
      return bounty(hunter, { kind: 'dungeon', subject: id, map: id, spot: null, needed: 1, item });
    });
}

/** A board with no hunting of its own for this hunter points to the first land that has some. */
function draw(content: Content, board: WorldMap, hunter: Hunter): Bounty[] {
  const isOpen = ({ id, territory, kind }: WorldMap): boolean =>
    !isInstance({ kind }) &&
    id !== content.siege?.huntingGround &&
    (territory === hunter.faction || !content.factions.has(territory));
  const lands = [board, ...[...content.maps.values()].filter(isOpen)];
  const land = lands.find((map) => killsOn(content, map, hunter).length > 0);
  const harvest = [board, land ?? board, ...lands].flatMap((map) => harvestOn(content, map, hunter)).slice(0, 1);
  return [...(land ? killsOn(content, land, hunter) : []), ...harvest, ...dungeonsFor(content, hunter)];
}

/** Every level of every class and profession has its own offers at each board, so they are not all kept. */
const MOST_KEPT = 1000;
const drawn = new WeakMap<Content, Map<string, readonly Readonly<Bounty>[]>>();

/** Copy one before changing it. */
export function offersAt(content: Content, board: WorldMap, hunter: Hunter): readonly Readonly<Bounty>[] {
  const known = cached(drawn, content, () => new Map<string, readonly Readonly<Bounty>[]>());
  if (known.size >= MOST_KEPT) known.clear();
  const key = `${board.id} ${hunter.faction} ${hunter.class} ${hunter.level} ${hunter.profession}`;
  return cached(known, key, () => draw(content, board, hunter));
}

export function isMet({ done, needed }: Readonly<Bounty>): boolean {
  return done >= needed;
}

/** Those that only the present profession can finish. */
export function unfinishedHarvests(bounties: readonly Bounty[]): Bounty[] {
  return bounties.filter(({ kind, done, needed }) => kind === 'gather' && done < needed);
}
