// The tables that operators query, as a snapshot has them.
import { characterRecords, dayPlanRecords, type Snapshot, structureRecords } from '../engine/snapshot.ts';
import { rankIn } from '../realm/guild/guilds.ts';
import type { Tables } from './tables.ts';

export const COPIES = [
  'characters',
  'day_plans',
  'parties',
  'party_members',
  'guilds',
  'guild_members',
  'siege',
  'structures',
] as const;
export type Copy = (typeof COPIES)[number];

/** They share nothing with the snapshot. */
export function copiesOf(snapshot: Snapshot): { [T in Copy]: Tables[T][] } {
  const { parties, guilds, siege } = snapshot.realm;
  const { state, owner, taxes, huntOpen, treasury, registrations, sides } = siege;
  return {
    characters: characterRecords(snapshot).map((record) => ({
      ...record,
      bot: Number(record.bot),
      online: Number(record.online),
      bag: JSON.stringify(record.bag),
      gear: JSON.stringify(record.gear),
    })),
    day_plans: dayPlanRecords(snapshot).map((record) => ({ ...record, blocks: JSON.stringify(record.blocks) })),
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
