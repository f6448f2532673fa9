// Ground that is about to erupt.
import { hit } from '../combat/harm.ts';
import type { Mark } from '../state.ts';
import type { Zone } from '../zone.ts';

export function markGround(zone: Zone, mark: Omit<Mark, 'id' | 'starts' | 'ends'>, warning: number): void {
  zone.state.marks.push({ id: zone.state.nextId++, ...mark, starts: zone.tick, ends: zone.tick + warning });
  for (const { id } of zone.bodies.charactersNear(mark, mark.radius)) zone.notices.push({ type: 'marked', to: id });
}

/** Pets cannot be told to step aside, so they are spared. */
export function eruptMarks(zone: Zone): void {
  for (const mark of zone.state.marks) {
    const source = zone.bodies.get(mark.source);
    if (zone.tick < mark.ends || source?.life !== 'alive') continue;
    for (const character of zone.bodies.charactersNear(mark, mark.radius)) hit(zone, source, character, mark.strength);
  }
  zone.state.marks = zone.state.marks.filter(({ ends }) => ends > zone.tick);
}
