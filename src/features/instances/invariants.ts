import { zoneOfCopy } from '../../rules/annexes.ts';
import { travellersIn } from '../../sim/engine/mail.ts';
import type { Snapshot } from '../../sim/engine/stored/snapshot.ts';

export function copyFaults({ realm, zones, mail }: Snapshot): string[] {
  const faults: string[] = [];
  const open = new Set(zones.flatMap(({ zone }) => (zone.copy ? zone.id : [])));
  for (const message of mail) {
    if (message.type === 'open-zone') open.add(message.zone);
    if (message.type === 'close-zone') open.delete(message.zone);
  }
  const travelling = new Set(travellersIn(mail).map(({ id }) => id));
  const known = new Set(realm.members.map(({ summary }) => summary.id));
  const lockouts = new Set<string>();
  for (const copy of realm.copies) {
    const { map, difficulty, running, holder, inside, locked } = copy;
    const zone = zoneOfCopy(copy);
    const present = zones.find((runtime) => runtime.zone.id === zone)?.zone.characters.map(({ id }) => id) ?? [];
    if (running !== open.delete(zone)) faults.push(`The copy ${zone} ${running ? 'lacks its' : 'has kept its'} zone.`);
    if (!running && holder) faults.push(`The copy ${zone} is released, and still binds a ${holder.kind}.`);
    if (
      inside
        .filter((id) => !travelling.has(id))
        .sort((a, b) => a - b)
        .join() !== present.join()
    )
      faults.push(`The copy ${zone} does not list those who are in it.`);
    if (inside.length > difficulty.players) faults.push(`The copy ${zone} holds too many.`);
    for (const id of locked) {
      const lockout = `${id} ${map} ${difficulty.grade} ${difficulty.players}`;
      if (lockouts.has(lockout)) faults.push(`Character ${id} is locked to two copies of ${map}.`);
      if (!known.has(id)) faults.push(`The copy ${zone} binds someone who is not on the roster.`);
      lockouts.add(lockout);
    }
  }
  for (const zone of open) faults.push(`The zone ${zone} belongs to no copy.`);
  const queued = realm.queue.map(({ leader }) => leader);
  if (new Set(queued).size < queued.length || queued.some((id) => !known.has(id)))
    faults.push('The dungeon browser lists someone twice, or who is not on the roster.');
  return faults;
}
