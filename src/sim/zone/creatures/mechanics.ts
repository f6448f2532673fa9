import type { Visual } from '../../../content/looks.ts';
import type { MECHANICS } from '../../../content/schema/creatures.ts';
import type { Being, BossMechanic, ZoneTools } from '../../../plugins/api.ts';

const ERUPTION_TILES = 2.5;
const ERUPTION_WARNING_SECONDS = 3;

function sweep(zone: ZoneTools, boss: Being, centre: Being, tiles: number, power: number, visual: Visual): void {
  zone.show(boss, centre, visual);
  for (const character of zone.charactersNear(centre, tiles)) zone.hit(boss, character, boss.power * power);
}

export const MOVES: Record<(typeof MECHANICS)[number], BossMechanic> = {
  stomp: (zone, boss, _victim, { power }) => sweep(zone, boss, boss, 5, power, 'stomp'),
  cleave: (zone, boss, victim, { power }) => sweep(zone, boss, victim, 1.5, power, 'whirl'),
  /** Marks the ground under one of its foes. */
  eruption(zone, boss, victim, { power }) {
    const target = zone.dice.any(zone.foesOf(boss)) ?? victim;
    zone.mark(boss, target, ERUPTION_TILES, ERUPTION_WARNING_SECONDS, boss.power * power);
  },
  enrage(zone, boss, _victim, { power }) {
    zone.empower(boss, 1 + power);
    zone.show(boss, boss, 'shout');
  },
  adds(zone, boss, _victim, { monster, count }) {
    for (let made = 0; monster && made < count; made++) zone.summon(boss, monster);
  },
};
