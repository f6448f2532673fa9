import type { Visual } from '../../content/looks.ts';
import type { MechanicId } from '../../content/schema/creatures.ts';
import type { Point } from '../../kernel/geometry.ts';
import { pick } from '../../kernel/random.ts';
import { ticks } from '../../kernel/time.ts';
import { auraOf } from '../../rules/condition.ts';
import { hit } from '../combat/harm.ts';
import { kindOf } from '../combat/sides.ts';
import type { Fighter, Monster } from '../state.ts';
import type { Zone } from '../zone.ts';

/** A special attack, made every so often while a victim is in reach. */
type Mechanic = (zone: Zone, monster: Monster, victim: Fighter, strength: number) => void;

const ERUPTION_TILES = 2.5;
const ERUPTION_WARNING = ticks(3);

const MECHANICS: Record<MechanicId, Mechanic> = {
  stomp: (zone, monster, _victim, strength) => sweep(zone, monster, monster, 5, strength, 'stomp'),
  cleave: (zone, monster, victim, strength) => sweep(zone, monster, victim, 1.5, strength, 'whirl'),
  /** Marks the ground under one of its foes. */
  eruption(zone, monster, victim, strength) {
    const foes = monster.foes.flatMap(({ id }) => zone.bodies.character(id) ?? []);
    const { x, y } = pick(zone.state.random, foes) ?? victim;
    const timing = { starts: zone.tick, ends: zone.tick + ERUPTION_WARNING };
    zone.state.marks.push({
      id: zone.state.nextId++,
      x,
      y,
      radius: ERUPTION_TILES,
      source: monster.id,
      strength,
      ...timing,
    });
    for (const { id } of zone.bodies.charactersNear({ x, y }, ERUPTION_TILES))
      zone.notices.push({ type: 'marked', to: id });
  },
};

export function workMechanics(zone: Zone, monster: Monster, victim: Fighter): void {
  if (auraOf(monster, 'stun')) return;
  kindOf(zone, monster).mechanics.forEach(({ type, everySeconds, power }, index) => {
    if (zone.tick < (monster.mechanicsAt[index] ?? 0)) return;
    monster.mechanicsAt[index] = zone.tick + ticks(everySeconds);
    MECHANICS[type](zone, monster, victim, monster.power * power);
  });
}

export function eruptMarks(zone: Zone): void {
  for (const mark of zone.state.marks) {
    const source = zone.bodies.get(mark.source);
    if (zone.tick >= mark.ends && source?.life === 'alive') hitAround(zone, source, mark, mark.radius, mark.strength);
  }
  zone.state.marks = zone.state.marks.filter(({ ends }) => ends > zone.tick);
}

function sweep(zone: Zone, monster: Monster, centre: Fighter, tiles: number, strength: number, visual: Visual): void {
  zone.cues.push({ type: 'strike', source: monster.id, target: centre.id, visual });
  hitAround(zone, monster, centre, tiles, strength);
}

/** Pets cannot be told to step aside, so they are spared. */
function hitAround(zone: Zone, source: Fighter, centre: Point, tiles: number, strength: number): void {
  for (const character of zone.bodies.charactersNear(centre, tiles)) hit(zone, source, character, strength);
}
