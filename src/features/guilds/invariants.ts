import { isDeepStrictEqual } from 'node:util';
import type { Snapshot } from '../../sim/engine/stored/snapshot.ts';
import { NO_GUILD } from './protocol.ts';
import { badgeOf, guildById } from './realm/lookup.ts';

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
