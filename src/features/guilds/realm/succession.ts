// Who may take the place of a master who is gone.

import { DAY_MS, TICK_MS } from '../../../kernel/time.ts';
import { ticksOffline } from '../../../sim/realm/presence.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import type { Guild } from '../state.ts';

/** Assistants come first. A plain member waits twice as long, unless no assistant is left or they too are away. */
export function mayTakeOver(realm: Realm, { master, assistants }: Readonly<Guild>, id: number): boolean {
  const period = (realm.settings.guilds.masterAbsenceDays * DAY_MS) / TICK_MS;
  const absence = ticksOffline(realm, master);
  if (id === master || absence < period) return false;
  return (
    assistants.includes(id) ||
    absence >= 2 * period ||
    assistants.every((other) => ticksOffline(realm, other) >= period)
  );
}
