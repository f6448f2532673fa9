// What people, guilds and the castle hold. The journal records each change, so that it outlasts a change of the rules.
import { z } from 'zod';
import { type Character, characterSchema } from '../../../protocol/bodies.ts';
import { goodsSchema } from '../../../protocol/goods.ts';
import { type WorkRecord, workRecordSchema } from '../../../features/siege/protocol.ts';
import { guildSchema, type Member, memberSchema, type RealmState, siegeBookSchema } from '../../realm/state.ts';
import type { Mail } from '../mail.ts';
import { charactersIn, type Snapshot, structureRecords } from '../stored/snapshot.ts';

const personSchema = z.strictObject({ member: memberSchema, character: characterSchema });
/** The character is beside its member, wherever it is, and not in `stored`. */
export type Person = z.output<typeof personSchema>;

const parcelSchema = z.strictObject({ to: z.number(), goods: goodsSchema });
export type Parcel = z.output<typeof parcelSchema>;

/** Each takes the place of the last with its type and id. */
export const holdingSchema = z.discriminatedUnion('type', [
  /** Null once it is deleted. */
  z.strictObject({ type: z.literal('person'), id: z.number(), person: personSchema.nullable() }),
  z.strictObject({ type: z.literal('guild'), id: z.number(), guild: guildSchema.nullable() }),
  /** Goods that are on their way to or from people. */
  z.strictObject({ type: z.literal('parcels'), parcels: z.array(parcelSchema) }),
  z.strictObject({ type: z.literal('siege'), siege: siegeBookSchema }),
  z.strictObject({ type: z.literal('works'), works: z.array(workRecordSchema) }),
  /** Of a new character, as a replay under other rules may give it another id. */
  z.strictObject({ type: z.literal('name'), id: z.number(), name: z.string() }),
]);
export type Holding = z.output<typeof holdingSchema>;

export type Belongings = Pick<
  Character,
  'zen' | 'bag' | 'gear' | 'wear' | 'level' | 'experience' | 'profession' | 'skill' | 'skills' | 'bounties' | 'sold'
>;

export function belongingsOf(character: Character): Belongings {
  const { zen, bag, gear, wear, level, experience, profession, skill, skills = {}, bounties, sold = [] } = character;
  return { zen, bag, gear, wear, level, experience, profession, skill, skills, bounties, sold };
}

export function keyOfHolding(holding: Holding): string {
  return 'id' in holding ? `${holding.type} ${holding.id}` : holding.type;
}

/** It differs for two states of a person exactly if one must be journalled after the other. */
export function digestOfPerson({ friends, ignored }: Member, belongings: string): string {
  return `${belongings} ${friends} / ${ignored}`;
}

export function digestOf(holding: Holding): string {
  if (holding.type !== 'person' || !holding.person) return JSON.stringify(holding);
  return digestOfPerson(holding.person.member, JSON.stringify(belongingsOf(holding.person.character)));
}

export function personHolding(member: Member, character: Character): Holding {
  return { type: 'person', id: character.id, person: { member: { ...member, stored: null }, character } };
}

/** The goods in a message, and the character that gets them if it goes no further. */
export function parcelIn(message: Mail): Parcel | null {
  if (message.type === 'parcel') return { to: message.who, goods: message.goods };
  if (message.type === 'undelivered') return { to: message.to, goods: message.goods };
  if (message.type !== 'guild' && message.type !== 'siege') return null;
  return message.goods && { to: message.from, goods: message.goods };
}

/** Those that are not any one person's. They share the live state. */
export function commonHoldings(
  realm: RealmState,
  mail: readonly Mail[],
  works: WorkRecord[],
  isPerson: (id: number) => boolean,
): Holding[] {
  const parcels = [...realm.undelivered, ...mail.flatMap((message) => parcelIn(message) ?? [])];
  return [
    ...realm.guilds.map((guild): Holding => ({ type: 'guild', id: guild.id, guild })),
    { type: 'parcels', parcels: parcels.filter(({ to }) => isPerson(to)) },
    { type: 'siege', siege: realm.siege },
    { type: 'works', works },
  ];
}

export function peopleIn(snapshot: Snapshot): Person[] {
  const bots = new Set(snapshot.planner.bots.map(({ id }) => id));
  const characters = new Map(charactersIn(snapshot).map((character) => [character.id, character]));
  return snapshot.realm.members.flatMap((member) => {
    const character = characters.get(member.summary.id);
    return character && !bots.has(character.id) ? { member, character } : [];
  });
}

/** They share the snapshot's state. */
export function holdingsIn(snapshot: Snapshot): Holding[] {
  const people = peopleIn(snapshot);
  const ids = new Set(people.map(({ character }) => character.id));
  const works = snapshot.zones.flatMap(({ zone }) => structureRecords(zone));
  return [
    ...people.map(({ member, character }) => personHolding(member, character)),
    ...commonHoldings(snapshot.realm, snapshot.mail, works, (id) => ids.has(id)),
  ];
}
