import type { Character } from '../../../protocol/bodies.ts';
import type { Structure } from '../../../sim/zone/state.ts';
import type { Zone } from '../../../sim/zone/zone.ts';
import { tellMap } from '../../../sim/zone/zone.ts';
import { noteTurningPoint } from '../record/notes.ts';
import { isWork } from './structures.ts';

/** A gate or statue stays, as its ruin, until it is bought again. Without a destroyer, it is the operator's doing. */
export function ruin(zone: Zone, structure: Structure, destroyer: Character | undefined): void {
  const actor = destroyer?.name ?? '';
  structure.life = 'dead';
  structure.health = 0;
  structure.auras = [];
  structure.open = structure.structure === 'gate';
  if (zone.castle) zone.castle.shaken = true;
  if (isWork(structure)) {
    const work = { kind: structure.structure, number: structure.number };
    tellMap(zone, { type: 'STRUCTURE_DESTROYED', actor, ...work });
    noteTurningPoint(zone, destroyer, work);
    return;
  }
  tellMap(zone, { type: 'LIFE_STONE_DESTROYED', actor, guild: structure.guild });
  zone.bodies.remove(structure);
}
