import { z } from 'zod';
import { extensible } from '../../kernel/extensible.ts';
import type { Area } from '../../kernel/geometry.ts';
import { pointSchema, randomSchema } from '../../kernel/schemas.ts';
import type { Body, Character } from '../../protocol/bodies.ts';
import { bodySchema, characterSchema } from '../../protocol/bodies.ts';
import { copyTermsSchema } from '../../protocol/messages.ts';
import { pluginStatesSchema } from '../../protocol/plugin-state.ts';
import { ledgerSchema } from '../../rules/ledger.ts';
import type { StructureFields, ZoneFields } from '../extensions.ts';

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

/** It can be attacked, and neither moves nor strikes. The feature that builds it keeps it in its own state. */
export interface Structure extends Body, StructureFields {
  kind: 'structure';
  area: Area;
}

export type Creature = Monster | Pet | Structure;
export type Fighter = Character | Creature;

/** All that a zone owns. Lists of bodies are in order of id. */
const coreZoneSchema = z.strictObject({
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
  ledger: ledgerSchema,
  plugins: pluginStatesSchema,
  /** A copy of the realm's. */
  realmPlugins: pluginStatesSchema,
});
export type ZoneState = z.output<typeof coreZoneSchema> & ZoneFields;
export const zoneStateSchema = extensible<ZoneState>(coreZoneSchema);
