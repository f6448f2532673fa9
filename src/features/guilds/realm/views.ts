import { NOBODY } from '../../../protocol/bodies.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import { nameOf } from '../../../sim/realm/realm.ts';
import type { Member } from '../../../sim/realm/state.ts';
import type { Badge, GuildOfferView, GuildView, Rank } from '../protocol.ts';
import { allianceOf, guildById, guildNamed, rankIn } from './lookup.ts';
import { guildInvitationTo } from './requests.ts';
import { mayTakeOver } from './succession.ts';

export function guildView(realm: Realm, viewer: Member): GuildView | null {
  const { state } = realm;
  const guild = guildById(state, viewer.guild);
  if (!guild) return null;
  const alliance = allianceOf(state, guild).map(({ name }) => name);
  return {
    id: guild.id,
    name: guild.name,
    rank: rankIn(guild, viewer.summary.id),
    members: guild.members
      .flatMap((id) => realm.roster.get(id) ?? [])
      .map(({ summary: { id, name, class: characterClass, level, faction, map: actual }, zone }) => {
        const map = faction === viewer.summary.faction ? actual : null;
        return { id, name, class: characterClass, level, map, rank: rankIn(guild, id), online: zone !== null };
      }),
    alliance: alliance.length > 1 ? alliance : [],
    suitors: guild.suitors.flatMap((id) => guildById(state, id)?.name ?? []),
    offered: state.guilds.filter(({ suitors }) => suitors.includes(guild.id)).map(({ name }) => name),
    mayTakeOver: mayTakeOver(realm, guild, viewer.summary.id),
    bank: { zen: guild.bank.zen, items: guild.bank.items.map((stack) => ({ ...stack })) },
  };
}

export function guildOfferView(realm: Realm, id: number): GuildOfferView | null {
  const invitation = guildInvitationTo(realm, id);
  const guild = invitation && guildById(realm.state, invitation.guild);
  return guild ? { guild: guild.name, from: nameOf(realm, invitation.from), expires: invitation.expires } : null;
}

declare module '../../../sim/extensions.ts' {
  interface ResidentFields {
    badge: Badge | null;
  }
  interface InspectionFields {
    guild: { name: string; rank: Rank } | null;
  }
}

/** As its master sees it. */
export function guildViewNamed(realm: Realm, name: string): GuildView | null {
  const master = realm.roster.get(guildNamed(realm.state, name)?.master ?? NOBODY);
  return master ? guildView(realm, master) : null;
}
