// Once the faults have stopped and the people have gone, the realm must sort itself out.

import { isOuting } from '../content/schema/bots.ts';
import { zoneOfCopy } from '../rules/annexes.ts';
import { mapOf } from '../sim/bots/orders.ts';
import { charactersIn, type Snapshot } from '../sim/engine/stored/snapshot.ts';

/** Describes each state that is fine for a while, but must not last. */
export function looseEndsIn(snapshot: Snapshot): string[] {
  const { realm, planner, mail } = snapshot;
  const bots = new Map(planner.bots.map((bot) => [bot.id, bot]));
  const ends: string[] = [];
  for (const { id, name, life, map, ride } of charactersIn(snapshot)) {
    const orders = bots.get(id)?.orders;
    if (!orders) continue;
    if (life !== 'alive') ends.push(`${name} is still dead.`);
    if (ride) ends.push(`${name} is still riding.`);
    // One that is to go into a dungeon may rightly wait for its group, or have been through it.
    if (!isOuting(orders.intent) && map !== mapOf(orders.place)) ends.push(`${name} has not reached ${orders.place}.`);
  }
  for (const { summary, zone } of realm.members)
    if (bots.has(summary.id) !== (zone !== null)) ends.push(`${summary.name} is still ${zone ? 'online' : 'offline'}.`);
  for (const { id, members } of realm.parties)
    if (members.some((member) => bots.has(member)) && members.some((member) => !bots.has(member)))
      ends.push(`Party ${id} still keeps bots for people who have gone.`);
  for (const copy of realm.copies) {
    const isWanted = copy.inside.some((id) => bots.get(id)?.orders?.place === copy.map);
    if (copy.running && !isWanted) ends.push(`The copy ${zoneOfCopy(copy)} still runs for nobody.`);
  }
  for (const { leader } of realm.queue) if (!bots.has(leader)) ends.push(`Character ${leader} is still queued.`);
  for (const { from, to } of [...realm.invitations, ...realm.guildInvitations])
    ends.push(`The invitation from ${from} to ${to} still stands.`);
  for (const message of mail) if ('who' in message) ends.push(`A "${message.type}" still chases ${message.who}.`);
  return ends;
}
