import { z } from 'zod';
import { WORKS } from '../../content/schema/siege.ts';
import { areaSchema, pointSchema, randomSchema } from '../../kernel/schemas.ts';
import type { Character } from '../../protocol/bodies.ts';
import { bodySchema, characterSchema } from '../../protocol/bodies.ts';
import { copyTermsSchema } from '../../protocol/messages.ts';
import { partyCardSchema } from '../../features/parties/protocol.ts';
import { battleOrderSchema, CROWN_STATES, siegeStatusSchema, SIDES } from '../../features/siege/protocol.ts';
import { ledgerSchema } from '../../rules/ledger.ts';

export const foeSchema = z.strictObject({
  id: z.number(),
  threat: z.number(),
});
export type Foe = z.output<typeof foeSchema>;

/** What one character has done toward a monster's death. */
export const creditSchema = z.strictObject({
  id: z.number(),
  /** A pet's counts as its owner's. */
  damage: z.number(),
  /** Blows taken as its target, and health healed or shielded for others who fight it. */
  support: z.number(),
});
export type Credit = z.output<typeof creditSchema>;

/** What a corpse holds for one character. */
export const spoilsSchema = z.strictObject({
  owner: z.number(),
  zen: z.number(),
  items: z.array(z.string()),
});
export type Spoils = z.output<typeof spoilsSchema>;

/** In place of a spawn: it was called into a fight, and is gone when that ends. */
export const SUMMONED = -1;

export const monsterSchema = bodySchema.extend({
  kind: z.literal('monster'),
  monster: z.string(),
  /** An index into the map's spawns, or SUMMONED. */
  spawn: z.number(),
  /** Its power before any enrage. */
  calmPower: z.number(),
  /** Where it goes back to when it gives up. */
  home: pointSchema,
  /** While `gone`, it waits unseen to respawn. */
  mode: z.enum(['idle', 'chase', 'return', 'corpse', 'gone']),
  /** When it next roams, or when its corpse vanishes. */
  dueAt: z.number(),
  respawnAt: z.number(),
  /** In the order in which they joined the fight. */
  foes: z.array(foeSchema),
  credits: z.array(creditSchema),
  spoils: z.array(spoilsSchema),
  /** When each of its kind's mechanics is next due. */
  mechanicsAt: z.array(z.number()),
});
export type Monster = z.output<typeof monsterSchema>;

export const petSchema = bodySchema.extend({
  kind: z.literal('pet'),
  monster: z.string(),
  owner: z.number(),
});
export type Pet = z.output<typeof petSchema>;

/** Ground that is about to erupt. */
export const markSchema = pointSchema.extend({
  id: z.number(),
  radius: z.number(),
  source: z.number(),
  strength: z.number(),
  starts: z.number(),
  ends: z.number(),
});
export type Mark = z.output<typeof markSchema>;

/** A gate, statue or life stone. It can be attacked, and neither moves nor strikes. */
export const structureSchema = bodySchema.extend({
  kind: z.literal('structure'),
  structure: z.enum([...WORKS, 'lifeStone']),
  /** Of a life stone, its guild's id. */
  number: z.number(),
  /** Of a life stone, its guild's name. */
  guild: z.string(),
  side: z.enum(SIDES),
  area: areaSchema,
  open: z.boolean(),
  defense: z.number(),
  defenseLevel: z.number(),
  lifeLevel: z.number(),
  regenLevel: z.number(),
  builtAt: z.number(),
});
export type Structure = z.output<typeof structureSchema>;

/** Enough of a character to name it after it has logged out. */
export const fittingHolderSchema = z.strictObject({
  id: z.number(),
  name: z.string(),
  guild: z.string().nullable(),
  /** Of a machine's operator: it gives way to whoever wants the machine. */
  yields: z.literal(true).optional(),
});
export type FittingHolder = z.output<typeof fittingHolderSchema>;

/** A machine's stone in the air. */
export const shotSchema = pointSchema.extend({
  id: z.number(),
  machine: z.number(),
  operator: z.number(),
  fired: z.number(),
  lands: z.number(),
});
export type Shot = z.output<typeof shotSchema>;

export const castleStateSchema = z.strictObject({
  structures: z.array(structureSchema),
  /** By fitting: who stands on it or operates it, in the order of arriving. The first holds it. */
  holders: z.record(z.number(), z.array(fittingHolderSchema)),
  shots: z.array(shotSchema),
  crown: z.enum(CROWN_STATES),
  /** Whether the crown's holder gained time in the last tick. */
  gaining: z.boolean(),
  /** In ticks. */
  progress: z.partialRecord(z.enum(SIDES), z.number()),
  orders: z.partialRecord(z.enum(SIDES), battleOrderSchema),
  sightings: z.partialRecord(z.enum(SIDES), z.array(pointSchema)),
  /** By character: its seconds in this battle, and the tick from which it may respawn. */
  served: z.record(z.number(), z.number()),
  respawns: z.record(z.number(), z.number()),
  /** By character that is inside, or was when it left the map: the side that it got in with. */
  admitted: z.record(z.number(), z.enum([...SIDES, 'none'])),
});
export type CastleState = z.output<typeof castleStateSchema>;

export type Creature = Monster | Pet | Structure;
export type Fighter = Character | Creature;

/** All that a zone owns. Lists of bodies are in order of id. */
export const zoneStateSchema = z.strictObject({
  id: z.string(),
  map: z.string(),
  /** A checksum of the map that the state was made on. */
  layout: z.number(),
  /** For a dungeon or raid. */
  copy: copyTermsSchema.extend({ wipes: z.number() }).nullable(),
  random: randomSchema,
  nextId: z.number(),
  characters: z.array(characterSchema),
  monsters: z.array(monsterSchema),
  pets: z.array(petSchema),
  marks: z.array(markSchema),
  /** Copies of the realm's, in order of id. */
  parties: z.array(partyCardSchema),
  siegeStatus: siegeStatusSchema,
  castle: castleStateSchema.nullable(),
  /** For each of the map's nodes, the tick from which it can be gathered. */
  nodesBackAt: z.array(z.number()),
  ledger: ledgerSchema,
});
export type ZoneState = z.output<typeof zoneStateSchema>;
