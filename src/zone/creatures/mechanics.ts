import type { Visual } from '../../content/looks.ts';
import type { MechanicId } from '../../content/schema/creatures.ts';
import { ticks } from '../../kernel/time.ts';
import { auraOf } from '../../rules/condition.ts';
import { hit } from '../combat/harm.ts';
import { kindOf } from '../combat/sides.ts';
import type { Fighter, Monster } from '../state.ts';
import type { Zone } from '../zone.ts';

/** A special attack, made every so often at a victim in reach. */
interface Mechanic {
  visual: Visual;
  /** Whom it is centred on. */
  around: 'self' | 'victim';
  tiles: number;
}

const MECHANICS: Record<MechanicId, Mechanic> = {
  stomp: { visual: 'stomp', around: 'self', tiles: 5 },
  cleave: { visual: 'whirl', around: 'victim', tiles: 1.5 },
};

export function workMechanics(zone: Zone, monster: Monster, victim: Fighter): void {
  if (auraOf(monster, 'stun')) return;
  kindOf(zone, monster).mechanics.forEach(({ type, everySeconds, power }, index) => {
    if (zone.tick < (monster.mechanicsAt[index] ?? 0)) return;
    monster.mechanicsAt[index] = zone.tick + ticks(everySeconds);
    const { visual, around, tiles } = MECHANICS[type];
    const centre = around === 'self' ? monster : victim;
    zone.cues.push({ type: 'strike', source: monster.id, target: centre.id, visual });
    for (const other of zone.bodies.fightersNear(centre, tiles)) {
      if (other.kind !== 'monster') hit(zone, monster, other, monster.power * power);
    }
  });
}
