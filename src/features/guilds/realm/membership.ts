// Changes to guilds. Whoever calls these has checked that they may be made.
import { guildName } from '../../../content/schema/common.ts';
import { ask, notify } from '../../../kernel/hooks.ts';
import { composed } from '../../../kernel/names.ts';
import { removeFrom } from '../../../kernel/sorted.ts';
import type { Refusal } from '../../../protocol/refusals.ts';
import { isNothing } from '../../../rules/goods.ts';
import { sendGoods } from '../../../sim/realm/parcels.ts';
import { nameOf, type Realm, tell } from '../../../sim/realm/realm.ts';
import type { Member } from '../../../sim/realm/state.ts';
import { NO_GUILD, type Rank } from '../protocol.ts';
import type { Guild } from '../state.ts';
import { allianceOf, badgeOf, guildById, guildNamed } from './lookup.ts';

/** Someone who is offline or between maps gets theirs on arriving. */
function sendBadges(realm: Realm, ids: readonly number[]): void {
  notify(realm.hooks.guildsChanged, realm);
  for (const member of ids.flatMap((id) => realm.roster.get(id) ?? [])) {
    if (!member.zone) continue;
    realm.outbox.messages.push({
      type: 'badge',
      who: member.summary.id,
      badge: badgeOf(realm.state, member),
      ticket: null,
    });
  }
}

export function refusalForFounding({ state }: Realm, founder: Member, name: string): Refusal | null {
  if (!guildName.safeParse(composed(name)).success) return 'bad-guild-name';
  if (guildNamed(state, name)) return 'name-taken';
  return founder.guild === NO_GUILD ? null : 'in-guild';
}

export function refusalForJoining({ settings }: Realm, guild: Guild, member: Member): Refusal | null {
  if (member.guild !== NO_GUILD) return 'in-guild';
  return guild.members.length >= settings.guilds.capacity ? 'guild-full' : null;
}

function enrolIn(realm: Realm, guild: Guild, member: Member): void {
  const { state } = realm;
  const { id } = member.summary;
  member.guild = guild.id;
  guild.members.push(id);
  state.guildInvitations = state.guildInvitations.filter(({ to }) => to !== id);
  sendBadges(realm, [id]);
}

export function foundGuild(realm: Realm, founder: Member, name: string): Guild {
  const id = realm.state.nextGuild++;
  const master = founder.summary.id;
  const guild = {
    id,
    name: composed(name),
    master,
    assistants: [],
    members: [],
    alliance: id,
    suitors: [],
    bank: { zen: 0, items: [] },
  };
  realm.state.guilds.push(guild);
  enrolIn(realm, guild, founder);
  tell(realm, [master], { type: 'GUILD_FOUNDED', actor: founder.summary.name, guild: guild.name });
  notify(realm.hooks.guildFounded, realm, guild);
  return guild;
}

export function joinGuild(realm: Realm, guild: Guild, member: Member): void {
  enrolIn(realm, guild, member);
  tell(realm, guild.members, { type: 'GUILD_JOINED', actor: member.summary.name, guild: guild.name });
}

export function setRank(realm: Realm, guild: Guild, id: number, rank: Rank): void {
  const former = guild.master;
  guild.assistants = guild.assistants.filter((other) => other !== id);
  if (rank !== 'member') guild.assistants.push(rank === 'master' ? former : id);
  if (rank === 'master') guild.master = id;
  sendBadges(realm, [former, id]);
  tell(realm, guild.members, { type: 'GUILD_RANK', actor: nameOf(realm, id), guild: guild.name, rank });
  if (guild.master !== former) notify(realm.hooks.masterChanged, realm, guild, former);
}

export function leaveGuild(realm: Realm, guild: Guild, member: Member, reason: 'left' | 'kicked'): void {
  const { id, name } = member.summary;
  tell(realm, guild.members, { type: 'GUILD_LEFT', actor: name, guild: guild.name, reason });
  removeFrom(guild.members, id);
  removeFrom(guild.assistants, id);
  member.guild = NO_GUILD;
  sendBadges(realm, [id]);
  if (guild.members.length === 0) disband(realm, guild, member);
}

/** Its last member gets what is in the bank. */
function disband(realm: Realm, guild: Guild, last: Member): void {
  const { state } = realm;
  for (const ally of allianceOf(state, guild).filter(({ id, alliance }) => id !== alliance)) {
    if (ally === guild || ally.alliance === guild.id) leaveAlliance(realm, ally, last.summary.name);
  }
  removeFrom(state.guilds, guild);
  for (const other of state.guilds) removeFrom(other.suitors, guild.id);
  state.guildInvitations = state.guildInvitations.filter((invitation) => invitation.guild !== guild.id);
  // One at a time, so that what fits into the bag need not wait for the rest.
  const shares = [{ zen: guild.bank.zen, items: [] }, ...guild.bank.items.map((stack) => ({ zen: 0, items: [stack] }))];
  for (const goods of shares) if (!isNothing(goods)) sendGoods(realm, last.summary.id, goods, null);
  tell(realm, [last.summary.id], { type: 'GUILD_DISBANDED', actor: last.summary.name, guild: guild.name });
  notify(realm.hooks.disbanded, realm, guild);
}

export function refusalForAllying(realm: Realm, leader: Guild, ally: Guild): Refusal | null {
  const { state, settings } = realm;
  if (leader === ally) return 'yourself';
  if (leader.alliance !== leader.id) return 'not-alliance-leader';
  if (allianceOf(state, ally).length > 1) return 'in-alliance';
  if (allianceOf(state, leader).length >= settings.guilds.allianceSize) return 'alliance-full';
  return ask(realm.hooks.refusalToAlly, realm, leader, ally) ?? null;
}

function tellAlliance(realm: Realm, ally: Guild, type: 'ALLIANCE_JOINED' | 'ALLIANCE_LEFT', actor: string): void {
  const ids = allianceOf(realm.state, ally).flatMap(({ members }) => members);
  tell(realm, ids, { type, actor, guild: guildById(realm.state, ally.alliance)?.name ?? '', ally: ally.name });
}

export function joinAlliance(realm: Realm, leader: Guild, ally: Guild, actor: string): void {
  ally.alliance = leader.id;
  ally.suitors = [];
  for (const other of realm.state.guilds) removeFrom(other.suitors, ally.id);
  tellAlliance(realm, ally, 'ALLIANCE_JOINED', actor);
  sendBadges(realm, ally.members);
  notify(realm.hooks.allied, realm, leader, ally);
}

export function leaveAlliance(realm: Realm, ally: Guild, actor: string): void {
  tellAlliance(realm, ally, 'ALLIANCE_LEFT', actor);
  const allies = allianceOf(realm.state, ally).filter((other) => other !== ally);
  ally.alliance = ally.id;
  sendBadges(realm, ally.members);
  notify(realm.hooks.unallied, realm, ally, allies);
}
