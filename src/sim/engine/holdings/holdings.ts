// What people hold, and whatever features keep for them. The journal records each change, so that it outlasts a change of the rules.
import { z } from 'zod';
import { extensible } from '../../../kernel/extensible.ts';
import { type Character, characterSchema } from '../../../protocol/bodies.ts';
import type { AnyOf } from '../../../protocol/extensions.ts';
import { goodsSchema } from '../../../protocol/goods.ts';
import type { Holdings } from '../../extensions.ts';
import { type Member, memberSchema, type RealmState } from '../../realm/state.ts';
import type { Mail } from '../mail.ts';
import type { Rules } from '../rules.ts';
import { charactersIn, type Snapshot } from '../stored/snapshot.ts';

const personSchema = z.strictObject({ member: memberSchema, character: characterSchema });
/** The character is beside its member, wherever it is, and not in `stored`. */
export type Person = z.output<typeof personSchema>;

const parcelSchema = z.strictObject({ to: z.number(), goods: goodsSchema });
export type Parcel = z.output<typeof parcelSchema>;

const coreHoldingSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('person'), id: z.number(), person: personSchema }),
  /** The holding with this key is no more. */
  z.strictObject({ type: z.literal('gone'), key: z.string() }),
  /** Goods that are on their way to or from people. */
  z.strictObject({ type: z.literal('parcels'), parcels: z.array(parcelSchema) }),
  /** Of a new character, as a replay under other rules may give it another id. */
  z.strictObject({ type: z.literal('name'), id: z.number(), name: z.string() }),
]);
/** Each takes the place of the last with its type and id. */
export type Holding = z.output<typeof coreHoldingSchema> | AnyOf<Holdings>;
export const holdingSlot = extensible<Holding>(coreHoldingSchema);

const BELONGINGS = [
  'zen',
  'bag',
  'gear',
  'wear',
  'level',
  'experience',
  'spec',
  'talents',
  'profession',
  'skill',
  'skills',
  'sold',
  'plugins',
] as const;

/** The fields of a character that are journalled. */
export function belongingsIn({ realm }: Rules): (keyof Character)[] {
  return [...BELONGINGS, ...realm.state.character.flatMap(({ journalled = [] }) => journalled)];
}

export function digestOfBelongings(rules: Rules, character: Character): string {
  return JSON.stringify(belongingsIn(rules).map((field) => character[field]));
}

/** It differs for two states of a person exactly if one must be journalled after the other. */
export function digestOfPerson({ realm }: Rules, member: Member, belongings: string): string {
  const fields = realm.state.member.flatMap(({ journalled = [] }) => journalled);
  return `${belongings} ${JSON.stringify(fields.map((field) => member[field]))}`;
}

export function keyOfHolding(holding: Holding): string {
  return 'id' in holding ? `${holding.type} ${holding.id}` : holding.type;
}

export function digestOf(rules: Rules, holding: Holding): string {
  if (holding.type !== 'person') return JSON.stringify(holding);
  return digestOfPerson(rules, holding.person.member, digestOfBelongings(rules, holding.person.character));
}

export function personHolding(member: Member, character: Character): Holding {
  return { type: 'person', id: character.id, person: { member: { ...member, stored: null }, character } };
}

/** The goods in a message, and the character that gets them if it goes no further. */
export function parcelIn(message: Mail): Parcel | null {
  if (!('goods' in message) || !message.goods) return null;
  if (message.type === 'request') return { to: message.from, goods: message.goods };
  if ('who' in message) return { to: message.who, goods: message.goods };
  return 'to' in message ? { to: message.to, goods: message.goods } : null;
}

/** It shares the live state. */
export function parcelsHolding(realm: RealmState, mail: readonly Mail[], isPerson: (id: number) => boolean): Holding {
  const parcels = [...realm.undelivered, ...mail.flatMap((message) => parcelIn(message) ?? [])];
  return { type: 'parcels', parcels: parcels.filter(({ to }) => isPerson(to)) };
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
export function holdingsIn(rules: Rules, snapshot: Snapshot): Holding[] {
  const people = peopleIn(snapshot);
  const ids = new Set(people.map(({ character }) => character.id));
  return [
    ...people.map(({ member, character }) => personHolding(member, character)),
    parcelsHolding(snapshot.realm, snapshot.mail, (id) => ids.has(id)),
    ...rules.holdings.flatMap(({ stored }) => stored?.(snapshot) ?? []),
  ];
}
