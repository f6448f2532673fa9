// The tables that operators query, as a snapshot has them.

import { rankIn } from '../features/guilds/index.ts';
import { structureRecords } from '../features/siege/index.ts';
import type { Character } from '../protocol/bodies.ts';
import { charactersIn, type Snapshot } from '../sim/engine/stored/snapshot.ts';
import type { RuntimeState } from '../sim/engine/zone-runtime.ts';
import type { Tables } from './tables.ts';

export const PROJECTIONS = [
  'characters',
  'parties',
  'party_members',
  'guilds',
  'guild_members',
  'siege',
  'structures',
] as const;
export type Projection = (typeof PROJECTIONS)[number];

export type Projections = { [T in Projection]: Tables[T][] };
type Standing = Pick<Tables['characters'], 'account' | 'bot' | 'online'>;

const UNKNOWN: Standing = { account: null, bot: 0, online: 0 };

/** Builds the projections' rows: first from the coordinator's snapshot, and then zone by zone. The rows are copies. */
export class Projector {
  readonly rows: Projections;
  readonly #standings = new Map<number, Standing>();

  constructor(coordinator: Snapshot) {
    const bots = new Set(coordinator.planner.bots.map(({ id }) => id));
    for (const { summary, account, zone } of coordinator.realm.members)
      this.#standings.set(summary.id, { account, bot: Number(bots.has(summary.id)), online: Number(zone !== null) });
    this.rows = realmRows(coordinator);
    for (const character of charactersIn(coordinator)) this.#addCharacter(character);
  }

  addZone({ zone }: RuntimeState): void {
    for (const character of zone.characters) this.#addCharacter(character);
    for (const { kind, number, open, health, defenseLevel, lifeLevel, regenLevel } of structureRecords(zone)) {
      const levels = { defense_level: defenseLevel, life_level: lifeLevel, regen_level: regenLevel };
      this.rows.structures.push({ kind, number, open: Number(open), health, ...levels });
    }
  }

  #addCharacter(character: Character): void {
    const { id, name, faction, profession, level, experience, zen, map, x, y } = character;
    const { account, bot, online } = this.#standings.get(id) ?? UNKNOWN;
    const [bag, gear] = [JSON.stringify(character.bag), JSON.stringify(character.gear)];
    const className = character.class;
    this.rows.characters.push({
      id,
      name,
      account,
      bot,
      online,
      faction,
      class: className,
      profession,
      level,
      experience,
      zen,
      map,
      x,
      y,
      bag,
      gear,
    });
  }
}

function realmRows({ realm: { parties, guilds, siege } }: Snapshot): Projections {
  const { state, owner, taxes, huntOpen, treasury, registrations, sides } = siege;
  return {
    characters: [],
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
    structures: [],
  };
}
