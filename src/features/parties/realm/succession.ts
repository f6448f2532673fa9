// Who may take the place of a leader who is gone.
import { DAY_MS, TICK_MS, ticks } from '../../../kernel/time.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import type { Guild, Party } from '../../../sim/realm/state.ts';

/** In ticks, so that a stopped server makes nobody absent. It is 0 for someone who is online. */
function absenceOf({ roster, tick }: Realm, id: number): number {
  return tick - (roster.get(id)?.stored?.activeAt ?? tick);
}

export function isLeaderless(realm: Realm, { leader }: Party): boolean {
  return absenceOf(realm, leader) >= ticks(realm.settings.party.leaderAbsenceSeconds);
}

/** Assistants come first. A plain member waits twice as long, unless no assistant is left or they too are away. */
export function mayTakeOver(realm: Realm, { master, assistants }: Readonly<Guild>, id: number): boolean {
  const period = (realm.settings.guilds.masterAbsenceDays * DAY_MS) / TICK_MS;
  const absence = absenceOf(realm, master);
  if (id === master || absence < period) return false;
  return (
    assistants.includes(id) || absence >= 2 * period || assistants.every((other) => absenceOf(realm, other) >= period)
  );
}
