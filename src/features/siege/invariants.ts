import { BLOCKED } from '../../content/world-map.ts';
import { contains } from '../../kernel/geometry.ts';
import { flagsAt } from '../../nav/grid.ts';
import type { Snapshot } from '../../sim/engine/stored/snapshot.ts';
import type { Zone } from '../../sim/zone/zone.ts';
import { guildById } from '../guilds/index.ts';
import { NO_GUILD } from '../guilds/protocol.ts';

export function siegeFaults({ realm, zones }: Snapshot): string[] {
  const { owner, sides, treasury } = realm.siege;
  const faults = [owner, ...Object.keys(sides).map(Number)]
    .filter((id) => id !== NO_GUILD && !guildById(realm, id))
    .map((id) => `The siege names guild ${id}, which does not exist.`);
  if (treasury < 0) faults.push(`The treasury holds ${treasury} Zen.`);
  for (const { zone } of zones) {
    for (const { structure, number, life, health, maxHealth, open, area } of zone.castle?.structures ?? []) {
      if (!(Number.isInteger(health) && health <= maxHealth && health > 0 === (life === 'alive')))
        faults.push(`The ${structure} ${number} is ${life} with ${health} of ${maxHealth} health.`);
      if (structure !== 'gate' || open) continue;
      if (life !== 'alive') faults.push(`The gate ${number} is destroyed and closed.`);
      for (const walled of zone.characters.filter((character) => !character.flying && contains(area, character)))
        faults.push(`${walled.name} is inside the closed gate ${number}.`);
    }
  }
  return faults;
}

/** A zone's terrain is not part of its state, so this looks at the running zone. */
export function blockingFaults({ castle, map, navigator, content }: Zone): string[] {
  const built = content.maps.get(map.id);
  if (!castle || !built) return [];
  const gates = castle.state.structures.filter(({ structure }) => structure === 'gate');
  const closed = gates.filter(({ open, life }) => !open && life === 'alive');
  return gates.flatMap(({ number, area }) => {
    for (let y = area.y1; y <= area.y2; y++) {
      for (let x = area.x1; x <= area.x2; x++) {
        const shut = (flagsAt(built, x, y) & BLOCKED) !== 0 || closed.some((gate) => contains(gate.area, { x, y }));
        if ([map, navigator.map].some((terrain) => ((flagsAt(terrain, x, y) & BLOCKED) !== 0) !== shut))
          return `The ground at gate ${number} is ${shut ? 'open' : 'blocked'}, and the gate is not.`;
      }
    }
    return [];
  });
}
