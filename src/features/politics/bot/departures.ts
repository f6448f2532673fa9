// A bot says why it leaves, leaves, and applies or founds, all by the players' commands.

import { removeFrom } from '../../../kernel/sorted.ts';
import { ticks } from '../../../kernel/time.ts';
import { NOBODY } from '../../../protocol/bodies.ts';
import type { Command } from '../../../protocol/commands.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import { nameOf } from '../../../sim/realm/realm.ts';
import type { Member } from '../../../sim/realm/state.ts';
import { sayAs } from '../../chat/index.ts';
import { record } from '../../chronicle/index.ts';
import type { Guild } from '../../guilds/index.ts';
import { guildById } from '../../guilds/index.ts';
import { NO_GUILD } from '../../guilds/protocol.ts';
import { impress } from '../../ties/index.ts';
import { aggrieve, rivalryOf } from '../realm/feuds.ts';
import { changeFortunes } from '../realm/fortunes.ts';
import type { Departure } from '../state.ts';

const DEPARTURE_TAKES = ticks(90);
/** Out of step with the siege's recruiting, which would take a splinter for one of its own in the tick of its founding. */
const SENDS = { every: 10, at: 3 };

export function depart(planner: Planner, bot: BotRecord, terms: Omit<Departure, 'bot' | 'until'>): void {
  const { realm, state, settings } = planner;
  if (state.departures.some((other) => other.bot === bot.id)) return;
  state.departures.push({ ...terms, bot: bot.id, until: realm.tick + DEPARTURE_TAKES });
  if (terms.from !== NO_GUILD && settings.chatter > 0 && terms.motive !== 'split' && terms.motive !== 'dwindled')
    sayAs(planner, bot, `farewell.guild.${terms.motive}`, { name: nameOf(realm, terms.about) }, 'guild');
}

function recordSplit(
  realm: Realm,
  { bot, motive, causes }: Departure,
  from: Guild,
  to: Guild,
  followers: number,
): void {
  const { id } = record(realm, {
    kind: 'guild-split',
    who: [bot, from.master],
    guilds: [from.name, to.name],
    values: {
      name: nameOf(realm, bot),
      other: nameOf(realm, from.master),
      guild: from.name,
      rival: to.name,
      count: String(followers),
      why: `why.${motive}`,
    },
    causes,
    witnesses: 'everyone',
  }).entry;
  changeFortunes(realm, to, { split: { at: realm.clock, entry: id } });
  impress(realm, from.master, bot, { deed: 'defected', entry: id });
  aggrieve(realm, to, from, 'split', id);
}

function recordChange(
  realm: Realm,
  { bot, motive, about, causes }: Departure,
  from: Guild | undefined,
  to: Guild | undefined,
): void {
  const feud = from && to && rivalryOf(realm, from.id, to.id)?.feud;
  const { id } = record(realm, {
    kind: feud ? 'betrayal' : !from ? 'guild-joined' : to ? 'guild-changed' : 'guild-left',
    who: [bot],
    guilds: [from, to].flatMap((guild) => guild?.name ?? []),
    values: {
      name: nameOf(realm, bot),
      other: nameOf(realm, about),
      guild: from?.name ?? '',
      rival: to?.name ?? '',
      why: `why.${motive}`,
    },
    causes: [...causes, feud],
    witnesses: [...(from?.members ?? []), ...(to?.members ?? [])],
  }).entry;
  if (from && feud) impress(realm, from.master, bot, { deed: 'defected', entry: id });
  if (from && to) aggrieve(realm, to, from, 'defection', id);
}

function conclude(planner: Planner, bot: BotRecord, departure: Departure, to: Guild | undefined): void {
  const { realm, state } = planner;
  const { motive, about, founds } = departure;
  const from = guildById(realm.state, departure.from);
  bot.lastChange = { from: departure.from, at: realm.tick };
  planner.report({
    type: 'GUILD_CHANGED',
    actor: nameOf(realm, bot.id),
    from: from?.name ?? null,
    to: to?.name ?? null,
    cause: motive,
    about: nameOf(realm, about),
  });
  if (founds && from && to)
    recordSplit(realm, departure, from, to, state.departures.filter(({ joins }) => joins === bot.id).length);
  else if (motive !== 'split' && motive !== 'dwindled' && (from || to)) recordChange(realm, departure, from, to);
}

/** Gives whether it is still under way. */
function advance(planner: Planner, bot: BotRecord, member: Member, departure: Departure): boolean {
  const { realm } = planner;
  const { from, joins, founds, until } = departure;
  const isOver = realm.tick >= until;
  const send = (command: Command): void => {
    if (realm.tick % SENDS.every === SENDS.at) planner.command(bot, command);
  };
  const hostsGuild = realm.roster.get(joins)?.guild ?? NO_GUILD;
  // Followers stay until their leader has founded the new guild.
  const isAwaited = joins === NOBODY || (hostsGuild !== NO_GUILD && hostsGuild !== from);
  if (member.guild === from && from !== NO_GUILD) {
    if (!isOver && isAwaited) send({ type: 'guild-leave' });
    return !isOver;
  }
  if (member.guild === NO_GUILD && !isOver && (founds || joins !== NOBODY)) {
    send(founds ? { type: 'guild-found', name: founds } : { type: 'guild-apply', name: String(joins) });
    return true;
  }
  if (member.guild !== from) conclude(planner, bot, departure, guildById(realm.state, member.guild));
  return false;
}

export function advanceDepartures(planner: Planner): void {
  if (planner.state.departures.length === 0) return;
  for (const departure of [...planner.state.departures]) {
    const [bot, member] = [planner.get(departure.bot), planner.realm.roster.get(departure.bot)];
    if (!bot || !member || !advance(planner, bot, member, departure)) removeFrom(planner.state.departures, departure);
  }
}
