import type { Visual } from '../../content/looks.ts';
import type { Mechanic } from '../../content/schema/creatures.ts';
import type { Point } from '../../kernel/geometry.ts';
import { pick } from '../../kernel/random.ts';
import { ticks } from '../../kernel/time.ts';
import { auraOf } from '../../rules/condition.ts';
import { hit } from '../combat/harm.ts';
import { kindOf } from '../combat/sides.ts';
import { foeOf } from '../combat/threat.ts';
import type { Fighter, Monster } from '../state.ts';
import type { Zone } from '../zone.ts';
import { summon } from './spawning.ts';

type MechanicOf<T extends Mechanic['type']> = Mechanic & { type: T };

/** A special move, made every so often while a victim is in reach. */
type Move<T extends Mechanic['type']> = (
  zone: Zone,
  monster: Monster,
  victim: Fighter,
  mechanic: MechanicOf<T>,
) => void;

const ERUPTION_TILES = 2.5;
const ERUPTION_WARNING = ticks(3);

const MOVES: { [T in Mechanic['type']]: Move<T> } = {
  stomp: (zone, monster, _victim, { power }) => sweep(zone, monster, monster, 5, monster.power * power, 'stomp'),
  cleave: (zone, monster, victim, { power }) => sweep(zone, monster, victim, 1.5, monster.power * power, 'whirl'),
  /** Marks the ground under one of its foes. */
  eruption(zone, monster, victim, { power }) {
    const { x, y } = anyFoe(zone, monster) ?? victim;
    const timing = { starts: zone.tick, ends: zone.tick + ERUPTION_WARNING };
    const strength = monster.power * power;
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
  enrage(zone, monster, _victim, { power }) {
    monster.power = Math.round(monster.power * (1 + power));
    zone.cues.push({ type: 'strike', source: monster.id, target: monster.id, visual: 'shout' });
  },
  adds(zone, monster, victim, mechanic) {
    for (let made = 0; made < mechanic.count; made++)
      foeOf(zone, summon(zone, mechanic.monster, monster), anyFoe(zone, monster) ?? victim);
  },
};

function anyFoe(zone: Zone, monster: Monster): Fighter | undefined {
  return pick(
    zone.state.random,
    monster.foes.flatMap(({ id }) => zone.bodies.character(id) ?? []),
  );
}

function make<T extends Mechanic['type']>(
  zone: Zone,
  monster: Monster,
  victim: Fighter,
  type: T,
  mechanic: MechanicOf<T>,
): void {
  MOVES[type](zone, monster, victim, mechanic);
}

export function workMechanics(zone: Zone, monster: Monster, victim: Fighter): void {
  if (auraOf(monster, 'stun')) return;
  kindOf(zone, monster).mechanics.forEach((mechanic, index) => {
    if (zone.tick < (monster.mechanicsAt[index] ?? 0)) return;
    monster.mechanicsAt[index] = zone.tick + ticks(mechanic.everySeconds);
    make(zone, monster, victim, mechanic.type, mechanic);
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
