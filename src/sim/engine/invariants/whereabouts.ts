// The realm's records of who is where, against what the zones hold.
import { NEVER } from '../../../kernel/time.ts';
import { annexNumberOf } from '../../../rules/annexes.ts';
import type { Snapshot } from '../stored/snapshot.ts';

export function whereaboutsFaults({ realm, zones, mail, planner, tick }: Snapshot): string[] {
  const faults: string[] = [];
  const members = new Map(realm.members.map((member) => [member.summary.id, member]));
  const bots = new Set(planner.bots.map(({ id }) => id));
  const briefed = new Set(mail.flatMap((message) => (message.type === 'assign' ? message.who : [])));
  for (const id of bots) if (!members.has(id)) faults.push(`Bot ${id} is not on the roster.`);
  for (const { summary, zone, stored } of realm.members)
    if ((zone === null) !== (stored !== null)) faults.push(`${summary.name} is both online and offline.`);
  for (const { zone, pilots } of zones) {
    const thinkAt = new Map(pilots.map((pilot) => [pilot.id, pilot.thinkAt]));
    for (const { id, name, map, leavesAt } of zone.characters) {
      if (members.get(id)?.zone !== zone.id || map !== zone.map)
        faults.push(`${name} is in ${zone.id}, and recorded elsewhere.`);
      if (bots.has(id) && !briefed.has(id) && (thinkAt.get(id) ?? tick) <= tick)
        faults.push(`The bot ${name} will never think again.`);
      if (leavesAt !== NEVER && leavesAt < tick) faults.push(`${name} should have logged out by now.`);
    }
  }
  const annexes = zones.flatMap(({ zone }) => (annexNumberOf(zone.id) === null ? [] : zone.id));
  if (annexes.join() !== realm.annexes.join()) faults.push('The annexes that run are not those that are listed.');
  return faults;
}
