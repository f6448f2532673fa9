// Bots found and fill as many guilds as a siege needs.

import type { Siege } from '../../../content/schema/siege.ts';
import { askAny } from '../../../kernel/hooks.ts';
import { DAY_MS, TICK_MS } from '../../../kernel/time.ts';
import type { CharacterSummary } from '../../../protocol/bodies.ts';
import { refusalForChosenName } from '../../../rules/lookalikes.ts';
import { FRIENDSHIP } from '../../../sim/bots/acquaintances.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import type { Member } from '../../../sim/realm/state.ts';
import { sayAs } from '../../chat/index.ts';
import { areAtOdds } from '../../groups/index.ts';
import type { Guild } from '../../guilds/index.ts';
import { answerSuitors } from '../../guilds/index.ts';
import { NO_GUILD } from '../../guilds/protocol.ts';
import { claimApproach, mayApproach, regardOf } from '../../ties/index.ts';
import { SIDES } from '../protocol/sides.ts';
import type { GuildSizing } from './sizing.ts';
import { canLeadGuild, sizeGuilds, strongestFirst } from './sizing.ts';

export const ASSISTANTS = 2;
const INVITATIONS_A_ROUND = 6;
/** People are left to find their feet first. */
const COURTED_FROM_LEVEL = 10;

/** The first four guilds each make a side. Later ones join their alliances in turn. */
export function patronOf<T>(guilds: readonly T[], index: number): T | undefined {
  return index < SIDES.length ? undefined : guilds[index % SIDES.length];
}

function contendersIn(realm: Realm): Guild[] {
  return realm.state.guilds.filter((guild) => !askAny(realm.hooks.keepsOutOfSiege, realm, guild));
}

/** Without those that keep out of the siege. */
export function botLedGuilds(planner: Planner): { guild: Guild; master: BotRecord }[] {
  return contendersIn(planner.realm).flatMap((guild) => {
    const master = planner.realm.roster.get(guild.master)?.zone ? planner.get(guild.master) : undefined;
    return master ? { guild, master } : [];
  });
}

function botsOnline(realm: Realm): Member[] {
  return realm.state.members.filter(({ summary, zone }) => zone && realm.isBot(summary.id));
}

export function guildSizingOf(realm: Realm, siege: Siege): GuildSizing {
  return sizeGuilds(
    siege,
    realm.settings.bots.guilds,
    botsOnline(realm).map(({ summary }) => summary),
  );
}

export function unusedGuildName({ state }: Realm, { guildNames }: Siege): string | undefined {
  const taken = state.guilds.map((guild) => guild.name);
  return guildNames.find((candidate) => !refusalForChosenName(candidate, taken));
}

/** The guild that offers an alliance leads it, and would command the castle. An owner allows that only to a friend. */
function keepsItsPlace(realm: Realm, guild: Guild, suitor: Guild): boolean {
  return guild.id === realm.state.siege.owner && regardOf(realm, guild.master, suitor.master) < FRIENDSHIP;
}

export function buildGuilds(planner: Planner, siege: Siege): void {
  const { realm } = planner;
  const led = botLedGuilds(planner);
  answerSuitors(planner, led, (guild, suitor) => keepsItsPlace(realm, guild, suitor));
  const { count, size } = guildSizingOf(realm, siege);
  if (count === 0 || realm.state.siege.state === 'Start') return;
  const free = strongestFirst(botsOnline(realm).filter(({ guild }) => guild === NO_GUILD)).map(
    ({ summary }) => summary,
  );
  led.forEach(({ guild, master }, index) => {
    recruit(planner, guild, master, size, free);
    const patron = patronOf(led, index);
    if (patron && guild.alliance === guild.id && !keepsItsPlace(realm, guild, patron.guild))
      planner.command(patron.master, { type: 'guild-ally', name: guild.name });
  });
  foundGuild(planner, siege, count, free);
  courtSomeone(planner, led);
}

/** The founder is of the faction that has the fewest guilds, as a guild recruits from its own. */
function foundGuild(planner: Planner, siege: Siege, count: number, free: readonly CharacterSummary[]): void {
  const { realm } = planner;
  const factions = contendersIn(realm).flatMap(({ master }) =>
    planner.get(master) ? [realm.roster.get(master)?.summary.faction] : [],
  );
  if (factions.length >= count) return;
  const guildsOf = ({ faction }: CharacterSummary): number => factions.filter((other) => other === faction).length;
  const [fittest] = free.filter((bot) => canLeadGuild(siege, bot)).sort((a, b) => guildsOf(a) - guildsOf(b));
  const founder = fittest && planner.get(fittest.id);
  const name = unusedGuildName(realm, siege);
  if (founder && name) planner.command(founder, { type: 'guild-found', name });
}

/** Takes those whom it invites out of `free`. */
function recruit(planner: Planner, guild: Guild, master: BotRecord, size: number, free: CharacterSummary[]): void {
  const faction = planner.realm.roster.get(master.id)?.summary.faction;
  const seats = Math.min(INVITATIONS_A_ROUND, size - guild.members.length);
  const isWilling = ({ id }: CharacterSummary): boolean => {
    const bot = planner.get(id);
    return (
      bot !== undefined && !areAtOdds(planner, id, master.id) && !askAny(planner.hooks.shunsGuild, planner, bot, guild)
    );
  };
  for (const guest of seats > 0
    ? free.filter((other) => other.faction === faction && isWilling(other)).slice(0, seats)
    : []) {
    free.splice(free.indexOf(guest), 1);
    planner.command(master, { type: 'guild-invite', name: guest.name });
  }
  const deputy = guild.members.find((id) => id !== master.id && planner.get(id) && !guild.assistants.includes(id));
  if (deputy && guild.assistants.length < ASSISTANTS)
    planner.command(master, { type: 'guild-rank', name: String(deputy), rank: 'assistant' });
}

/** A person is asked at most once a day, by the smallest guild of their faction. */
function courtSomeone(planner: Planner, led: ReturnType<typeof botLedGuilds>): void {
  const { realm, state } = planner;
  for (const [id, asked] of Object.entries(state.courted))
    if (realm.tick - asked >= DAY_MS / TICK_MS) delete state.courted[Number(id)];
  const courted = realm.state.members.find((member) => {
    const { id, level } = member.summary;
    const due = state.courted[id] === undefined;
    return (
      member.guild === NO_GUILD && level >= COURTED_FROM_LEVEL && due && !planner.get(id) && mayApproach(realm, member)
    );
  });
  if (!courted) return;
  const person = courted.summary;
  state.courted[person.id] = realm.tick;
  const [host] = led
    .filter(({ master }) => realm.roster.get(master.id)?.summary.faction === person.faction)
    .sort((a, b) => a.guild.members.length - b.guild.members.length);
  if (!host || !claimApproach(realm, host.master.id, courted)) return;
  sayAs(planner, host.master, 'answer.recruit', { guild: host.guild.name }, 'whisper', person.name);
  planner.command(host.master, { type: 'guild-invite', name: person.name });
}
