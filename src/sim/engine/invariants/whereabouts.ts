// The realm's records of who is where, and bound to which copy, against what the zones hold.
import { NEVER } from '../../../kernel/time.ts';
import { annexNumberOf } from '../../../rules/annexes.ts';
import { zoneOfCopy } from '../../../features/instances/rules.ts';
import { travellersIn } from '../mail.ts';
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
    const here = new Map(zone.characters.map((character) => [character.id, character]));
    for (const { id, name, map, barter, duel, leavesAt } of zone.characters) {
      if (members.get(id)?.zone !== zone.id || map !== zone.map)
        faults.push(`${name} is in ${zone.id}, and recorded elsewhere.`);
      if (bots.has(id) && !briefed.has(id) && (thinkAt.get(id) ?? tick) <= tick)
        faults.push(`The bot ${name} will never think again.`);
      if (leavesAt !== NEVER && leavesAt < tick) faults.push(`${name} should have logged out by now.`);
      if (barter && here.get(barter.partner)?.barter?.partner !== id) faults.push(`${name} trades with nobody.`);
      if (duel && here.get(duel.opponent)?.duel?.opponent !== id) faults.push(`${name} duels with nobody.`);
    }
  }
  const annexes = zones.flatMap(({ zone }) => (annexNumberOf(zone.id) === null ? [] : zone.id));
  if (annexes.join() !== realm.annexes.join()) faults.push('The annexes that run are not those that are listed.');
  return faults;
}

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
