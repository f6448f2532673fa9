// What happens to guilds, as their members and the chronicle see it.

import { HOUR_MS } from '../../../kernel/time.ts';
import { NOBODY } from '../../../protocol/bodies.ts';
import { ticksOffline } from '../../../sim/realm/presence.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import { nameOf } from '../../../sim/realm/realm.ts';
import type { RealmHooks } from '../../../sim/realm/rules.ts';
import { guildLeading, hostOf } from '../../appointments/index.ts';
import type { Happening } from '../../chronicle/index.ts';
import { latestEntry, record, recordFirst } from '../../chronicle/index.ts';
import type { ChronicleEntry } from '../../chronicle/protocol.ts';
import type { Guild } from '../../guilds/index.ts';
import { holdsCastle } from '../../siege/index.ts';
import { impress } from '../../ties/index.ts';
import type { Fortunes } from '../state.ts';
import { aggrieve, rivalryOf } from './feuds.ts';

/** A run of so many battles, lost or won, is talked about. */
export const LOSING_STREAK = 5;
const WINNING_STREAK = 4;

export function fortunesOf({ state }: Realm, { id }: Pick<Guild, 'id'>): Readonly<Fortunes> {
  return state.fortunes[id] ?? { losses: 0, battleEntry: null, split: null, regentFor: null };
}

export function changeFortunes(realm: Realm, guild: Guild, change: Partial<Fortunes>): void {
  realm.state.fortunes[guild.id] = { ...fortunesOf(realm, guild), ...change };
}

/** Or someone could fill the chronicle by founding and ending guilds, or by handing one to and fro. */
function recordUnlessRepeated(realm: Realm, happening: Happening): void {
  const name = nameOf(realm, happening.who[0] ?? NOBODY);
  const isSame = ({ kind, who, at }: ChronicleEntry): boolean =>
    kind === happening.kind && who[0] === name && realm.clock - at < HOUR_MS;
  if (!latestEntry(realm, isSame)) record(realm, happening);
}

function recordCapture(realm: Realm, owner: Guild, former: Guild | undefined): number {
  const feud = former && rivalryOf(realm, owner.id, former.id)?.feud;
  const { losses, battleEntry } = fortunesOf(realm, owner);
  const isComeback = losses >= LOSING_STREAK;
  const { id } = record(realm, {
    kind: !former ? 'first-capture' : isComeback ? 'comeback' : feud ? 'feud-capture' : 'capture',
    who: [owner.master],
    guilds: [owner.name, ...(former ? [former.name] : [])],
    values: { guild: owner.name, rival: former?.name ?? '', name: nameOf(realm, owner.master), count: String(losses) },
    causes: [feud, isComeback ? battleEntry : null],
    witnesses: 'everyone',
  }).entry;
  if (former) aggrieve(realm, owner, former, 'capture', id);
  return id;
}

export const noteBattle: RealmHooks['battleDecided'] = (realm, { owner, former, fought }) => {
  const capture = owner && owner !== former ? recordCapture(realm, owner, former) : null;
  for (const guild of fought) {
    const before = fortunesOf(realm, guild);
    const losses = guild.alliance === owner?.alliance ? Math.min(0, before.losses) - 1 : Math.max(0, before.losses) + 1;
    const kind =
      losses === LOSING_STREAK
        ? 'losing-streak'
        : losses === -WINNING_STREAK && guild === owner
          ? 'winning-streak'
          : null;
    const values = { guild: guild.name, name: nameOf(realm, guild.master), count: String(Math.abs(losses)) };
    const streak =
      kind &&
      record(realm, {
        kind,
        who: [guild.master],
        guilds: [guild.name],
        values,
        causes: [before.battleEntry],
        witnesses: guild.members,
      });
    const isTurn = capture !== null && (guild === owner || guild === former);
    changeFortunes(realm, guild, { losses, battleEntry: streak?.entry.id ?? (isTurn ? capture : before.battleEntry) });
  }
};

export const noteRaid: RealmHooks['copyCleared'] = (realm, { map }, present) => {
  const appointment = present
    .flatMap(({ summary }) => realm.diary.of(summary.id))
    .find((each) => each.hasBegun && each.map === map);
  const [guild, place] = [appointment && guildLeading(realm, appointment), realm.content.maps.get(map)];
  if (!appointment || !guild || place?.kind !== 'raid') return;
  const host = hostOf(appointment);
  recordFirst(realm, `guild ${guild.id} ${map}`, {
    kind: 'guild-raid',
    who: [host],
    guilds: [guild.name],
    values: { guild: guild.name, name: nameOf(realm, host), place: place.name, count: String(present.length) },
    witnesses: present.map(({ summary }) => summary.id),
  });
};

/** Without a castle to pay for, a master who takes Zen from the bank takes it for itself. */
export const noteWithdrawal: RealmHooks['withdrawn'] = (realm, guild, { summary: { id, name } }, { zen }) => {
  if (id !== guild.master || zen < realm.settings.bots.guilds.duesUntil / 100 || holdsCastle(realm, guild)) return;
  const bots = guild.members.filter((other) => other !== id && realm.isBot(other));
  if (bots.length === 0) return;
  const earlier = latestEntry(realm, ({ kind, who }) => kind === 'bank-drawn' && who[0] === name);
  const values = { name, guild: guild.name, count: String(zen) };
  const entry =
    earlier ??
    record(realm, { kind: 'bank-drawn', who: [id], guilds: [guild.name], values, witnesses: guild.members }).entry;
  for (const bot of bots) impress(realm, bot, id, { deed: 'stingy', entry: entry.id });
};

export const noteNewMaster: RealmHooks['masterChanged'] = (realm, guild, former) => {
  const { regentFor } = fortunesOf(realm, guild);
  const isRegency = realm.isBot(guild.master) && !realm.isBot(former) && ticksOffline(realm, former) > 0;
  changeFortunes(realm, guild, { regentFor: isRegency ? former : realm.isBot(guild.master) ? regentFor : null });
  recordUnlessRepeated(realm, {
    kind: 'new-master',
    who: [guild.master, former],
    guilds: [guild.name],
    values: { name: nameOf(realm, guild.master), other: nameOf(realm, former), guild: guild.name },
    causes: [latestEntry(realm, ({ kind, guilds }) => kind === 'new-master' && guilds[0] === guild.name)?.id],
    witnesses: guild.members,
  });
};

/** The guilds that a new realm opens with were founded before its chronicle. */
export function noteFounding(realm: Realm, guild: Guild): void {
  const values = { name: nameOf(realm, guild.master), guild: guild.name };
  if (realm.tick > 0)
    recordUnlessRepeated(realm, { kind: 'guild-founded', who: [guild.master], guilds: [guild.name], values });
}

export function noteEnd(realm: Realm, guild: Guild): void {
  const { state } = realm;
  const causes = [fortunesOf(realm, guild).split?.entry];
  recordUnlessRepeated(realm, {
    kind: 'guild-ended',
    who: [guild.master],
    guilds: [guild.name],
    values: { guild: guild.name, name: nameOf(realm, guild.master) },
    causes,
  });
  delete state.fortunes[guild.id];
  state.rivalries = state.rivalries.filter(({ guilds }) => !guilds.includes(guild.id));
  for (const key of Object.keys(state.chronicle.firsts))
    if (key.startsWith(`guild ${guild.id} `)) delete state.chronicle.firsts[key];
}
