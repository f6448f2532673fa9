// What a character is shown of its guild and of the siege.
import type { GuildOfferView, GuildView } from '../../guilds/protocol.ts';
import { SIDES, type SiegeView } from '../protocol.ts';
import { allianceOf, guildById, rankIn, sideOfMember } from '../../guilds/realm/lookup.ts';
import { guildInvitationTo } from '../../guilds/realm/requests.ts';
import { nameOf, type Realm } from '../../../sim/realm/realm.ts';
import type { Member } from '../../../sim/realm/state.ts';
import { mayTakeOver } from '../../parties/realm/succession.ts';
import { comingBattle, endOfState } from './calendar.ts';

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

/** With no viewer, it is the operator's. */
export function siegeView(realm: Realm, viewer: Member | null): SiegeView | null {
  const { state, content } = realm;
  const book = state.siege;
  if (!content.siege) return null;
  const owner = guildById(state, book.owner);
  const guild = viewer && guildById(state, viewer.guild);
  const sides = SIDES.map((side) => ({
    side,
    guilds: state.guilds.filter(({ id }) => book.sides[id] === side).map(({ name }) => name),
    volunteers: Object.values(book.volunteers).filter((other) => other === side).length,
  }));
  return {
    state: book.state,
    endsAt: endOfState(realm, content.siege),
    battleAt: comingBattle(realm, content.siege),
    owner: owner?.name ?? null,
    registrations: book.registrations.map(({ guild: id, marks }) => ({
      guild: guildById(state, id)?.name ?? '',
      marks,
    })),
    sides: sides.filter(({ guilds, volunteers }) => guilds.length + volunteers > 0),
    side: viewer && sideOfMember(state, viewer),
    volunteer: viewer !== null && !book.sides[viewer.guild] && viewer.summary.id in book.volunteers,
    taxes: { ...book.taxes },
    exempt: !owner || guild?.alliance === owner.alliance,
    huntOpen: book.huntOpen,
    treasury: !viewer || (owner && guild === owner) ? book.treasury : null,
  };
}
