import type { Visual } from '../../../content/looks.ts';
import type { MOVES } from '../../../content/schema/creatures.ts';
import type { Being, ZoneTools } from '../../../protocol/zone-tools.ts';
import type { Mechanic } from '../rules.ts';

const ERUPTION_TILES = 2.5;
const ERUPTION_WARNING_SECONDS = 3;

function sweep(tools: ZoneTools, boss: Being, centre: Being, tiles: number, power: number, visual: Visual): void {
  tools.show(boss, centre, visual);
  for (const character of tools.charactersNear(centre, tiles)) tools.hit(boss, character, boss.power * power);
}

export const CORE_MECHANICS: Record<(typeof MOVES)[number], Mechanic> = {
  stomp: ({ tools }, boss, _victim, { power }) => sweep(tools, boss, boss, 5, power, 'stomp'),
  cleave: ({ tools }, boss, victim, { power }) => sweep(tools, boss, victim, 1.5, power, 'whirl'),
  /** Marks the ground under one of its foes. */
  eruption({ tools }, boss, victim, { power }) {
    const target = tools.dice.any(tools.foesOf(boss)) ?? victim;
    tools.mark(boss, target, ERUPTION_TILES, ERUPTION_WARNING_SECONDS, boss.power * power);
  },
  enrage({ tools }, boss, _victim, { power }) {
    tools.empower(boss, 1 + power);
    tools.show(boss, boss, 'shout');
  },
  adds({ tools }, boss, _victim, { monster, count }) {
    for (let made = 0; monster && made < count; made++) tools.summon(boss, monster);
  },
};
