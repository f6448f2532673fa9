import { isDeepStrictEqual } from 'node:util';
import { BLOCKED } from '../../content/world-map.ts';
import { contains } from '../../kernel/geometry.ts';
import { flagsAt } from '../../nav/grid.ts';
import { NO_GUILD } from '../guilds/protocol.ts';
import { badgeOf, guildById } from '../guilds/realm/lookup.ts';
import type { Zone } from '../../sim/zone/zone.ts';
import type { Snapshot } from '../../sim/engine/stored/snapshot.ts';

export function guildFaults({ realm, zones, mail }: Snapshot): string[] {
  const faults: string[] = [];
  const members = new Map(realm.members.map((member) => [member.summary.id, member]));
  for (const { summary, guild } of realm.members) {
    if (guild !== NO_GUILD && !guildById(realm, guild)?.members.includes(summary.id))
      faults.push(`${summary.name} is not listed by guild ${guild}.`);
  }
  for (const { id, name, master, assistants, members: ids, alliance, bank } of realm.guilds) {
    if (
      ids.some((member) => members.get(member)?.guild !== id) ||
      [master, ...assistants].some((officer) => !ids.includes(officer))
    )
      faults.push(`The guild ${name} lists someone who is not its member.`);
    if (guildById(realm, alliance)?.alliance !== alliance) faults.push(`The alliance of ${name} has no leader.`);
    if (bank.zen < 0 || bank.items.some(({ count }) => count < 1)) faults.push(`The bank of ${name} is overdrawn.`);
  }
  for (const { id, name, badge } of zones.flatMap(({ zone }) => zone.characters)) {
    const member = members.get(id);
    const onItsWay = mail.some((message) => message.type === 'badge' && message.who === id);
    if (member && !onItsWay && !isDeepStrictEqual(badge, badgeOf(realm, member)))
      faults.push(`The guild badge of ${name} is out of date.`);
  }
  return faults;
}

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
