// Grievances between two guilds add up to a feud, and time makes peace.

import type { EntryKind } from '../../../content/society-line-keys.ts';
import { remember } from '../../../kernel/bounded.ts';
import { removeFrom } from '../../../kernel/sorted.ts';
import { HOUR_MS } from '../../../kernel/time.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import { nameOf } from '../../../sim/realm/realm.ts';
import type { RealmHooks } from '../../../sim/realm/rules.ts';
import type { Happening } from '../../chronicle/index.ts';
import { latestEntry, record } from '../../chronicle/index.ts';
import type { ChronicleEntry } from '../../chronicle/protocol.ts';
import type { Guild } from '../../guilds/index.ts';
import { guildById } from '../../guilds/index.ts';
import type { Rivalry } from '../state.ts';

const HEAT = { capture: 1, defection: 1.2, betrayal: 1.5, split: 3, killing: 0.05 };
const FEUD_FROM = 3;
/** Killings are common at the border. Alone they neither begin a feud nor keep one up. */
const MOST_HEAT = { fromKillings: 1.5, inAll: 4 };
const COOLS_IN_AN_HOUR = { rivalry: 0.06, feud: 0.2 };
const GRIEVANCES_KEPT = 3;

export function rivalryOf({ state }: Realm, one: number, other: number): Rivalry | undefined {
  return state.rivalries.find(({ guilds }) => guilds.includes(one) && guilds.includes(other));
}

export function foesOf({ state }: Realm, guild: number): number[] {
  return state.rivalries.flatMap(({ guilds, feud }) =>
    feud !== null && guilds.includes(guild) ? guilds.filter((id) => id !== guild) : [],
  );
}

function recordOf(realm: Realm, kind: EntryKind, one: Guild, other: Guild, causes: Happening['causes']): number {
  const values = {
    guild: one.name,
    rival: other.name,
    name: nameOf(realm, one.master),
    other: nameOf(realm, other.master),
  };
  return record(realm, {
    kind,
    who: [one.master, other.master],
    guilds: [one.name, other.name],
    values,
    causes,
    witnesses: 'everyone',
  }).entry.id;
}

export function aggrieve(realm: Realm, offender: Guild, offended: Guild, by: keyof typeof HEAT, entry?: number): void {
  if (offender.alliance === offended.alliance) return;
  const known = rivalryOf(realm, offender.id, offended.id);
  const rivalry = known ?? { guilds: [offender.id, offended.id], heat: 0, grievances: [], feud: null };
  if (!known) realm.state.rivalries.push(rivalry);
  const most =
    by === 'killing' ? Math.max(rivalry.heat, rivalry.feud === null ? MOST_HEAT.fromKillings : 0) : MOST_HEAT.inAll;
  rivalry.heat = Math.min(most, rivalry.heat + HEAT[by]);
  if (entry !== undefined) remember(rivalry.grievances, entry, GRIEVANCES_KEPT);
  if (rivalry.feud === null && rivalry.heat >= FEUD_FROM)
    rivalry.feud = recordOf(realm, 'feud-begun', offended, offender, rivalry.grievances);
}

export const noteKilling: RealmHooks['tieMoved'] = (realm, victim, killer, { causes: [cause] }) => {
  if (cause?.deed !== 'killed') return;
  const [offender, offended] = [guildById(realm.state, killer.guild), guildById(realm.state, victim.guild)];
  if (offender && offended) aggrieve(realm, offender, offended, 'killing', cause.entry);
};

export const noteBetrayedTruce: RealmHooks['truceBetrayed'] = (realm, traitor, betrayed) => {
  // Or a commander could fill the chronicle by making and ending truces.
  const isSame = ({ kind, guilds, at }: ChronicleEntry): boolean =>
    kind === 'truce-betrayed' && guilds[0] === traitor.name && realm.clock - at < HOUR_MS;
  const entry = latestEntry(realm, isSame)?.id ?? recordOf(realm, 'truce-betrayed', traitor, betrayed, []);
  aggrieve(realm, traitor, betrayed, 'betrayal', entry);
};

/** Once an hour. */
export function coolRivalries(realm: Realm): void {
  for (const rivalry of [...realm.state.rivalries]) {
    rivalry.heat -= COOLS_IN_AN_HOUR[rivalry.feud === null ? 'rivalry' : 'feud'];
    if (rivalry.heat > 0) continue;
    removeFrom(realm.state.rivalries, rivalry);
    const [one, other] = rivalry.guilds.map((id) => guildById(realm.state, id));
    if (rivalry.feud !== null && one && other) recordOf(realm, 'feud-settled', one, other, [rivalry.feud]);
  }
}
