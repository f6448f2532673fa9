// The tables that operators query, as a snapshot has them.
import { charactersIn, type Snapshot, structureRecords } from '../engine/snapshot.ts';
import { rankIn } from '../realm/guild/guilds.ts';
import type { Tables } from './tables.ts';

export const COPIES = [
  'characters',
  'parties',
  'party_members',
  'guilds',
  'guild_members',
  'siege',
  'structures',
] as const;
export type Copy = (typeof COPIES)[number];

function characterRows(snapshot: Snapshot): Tables['characters'][] {
  const members = new Map(snapshot.realm.members.map((member) => [member.summary.id, member]));
  const bots = new Set(snapshot.planner.bots.map(({ id }) => id));
  return charactersIn(snapshot).map((character) => {
    const { id, name, faction, profession, level, experience, zen, map, x, y } = character;
    const member = members.get(id);
    return {
      id,
      name,
      account: member?.account ?? null,
      bot: Number(bots.has(id)),
      online: Number(Boolean(member?.zone)),
      faction,
      class: character.class,
      profession,
      level,
      experience,
      zen,
      map,
      x,
      y,
      bag: JSON.stringify(character.bag),
      gear: JSON.stringify(character.gear),
    };
  });
}

/** They share nothing with the snapshot. */
export function copiesOf(snapshot: Snapshot): { [T in Copy]: Tables[T][] } {
  const { parties, guilds, siege } = snapshot.realm;
  const { state, owner, taxes, huntOpen, treasury, registrations, sides } = siege;
  return {
    characters: characterRows(snapshot),
    parties: parties.map(({ id, leader, order }) => ({ id, leader, bot_order: order })),
    party_members: parties.flatMap(({ id, members }) => members.map((character) => ({ character, party: id }))),
    guilds: guilds.map(({ id, name, alliance, bank }) => ({
      id,
      name,
      alliance,
      zen: bank.zen,
      items: JSON.stringify(bank.items),
      marks: registrations.find(({ guild }) => guild === id)?.marks ?? null,
      side: sides[id] ?? null,
    })),
    guild_members: guilds.flatMap((guild) =>
      guild.members.map((character) => ({ character, guild: guild.id, rank: rankIn(guild, character) })),
    ),
    siege: [
      {
        state,
        owner: owner || null,
        shop_tax: taxes.shop,
        repairs_tax: taxes.repairs,
        hunt_fee: taxes.hunt,
        hunt_open: Number(huntOpen),
        treasury,
      },
    ],
    structures: structureRecords(snapshot).map(
      ({ kind, number, open, health, defenseLevel, lifeLevel, regenLevel }) => ({
        kind,
        number,
        open: Number(open),
        health,
        defense_level: defenseLevel,
        life_level: lifeLevel,
        regen_level: regenLevel,
      }),
    ),
  };
}
