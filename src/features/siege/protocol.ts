import { z } from 'zod';
import type { SiegeState, Upgrade, WorkKind } from '../../content/schema/siege.ts';
import { SIEGE_STATES, UPGRADES, WORKS } from '../../content/schema/siege.ts';
import type { Point } from '../../kernel/geometry.ts';
import { command, coordinateField, entityField, priceField, zenField } from '../../protocol/fields.ts';
import { goodsSchema } from '../../protocol/goods.ts';
import { ticketSchema } from '../../protocol/messages.ts';
import type { ArmyEvent, ArmyView, BattleOrder } from './protocol/army.ts';
import { BATTLE_ORDERS, COMMANDERS_REASONS, PLANS } from './protocol/army.ts';
import { battleRecordSchema } from './protocol/battle-record.ts';
import type { ReportEvent, ScoreboardView } from './protocol/battle-report.ts';
import { battleReportSchema } from './protocol/battle-report.ts';
import type { Side } from './protocol/sides.ts';
import { ATTACKING_SIDES, sideSchema } from './protocol/sides.ts';

/** `shop` and `repairs` are percent; `hunt` is the hunting ground's fee in Zen. */
export const TAXES = ['shop', 'repairs', 'hunt'] as const;
export type Tax = (typeof TAXES)[number];

/** In order of their codes. */
export const CROWN_STATES = ['idle', 'locked', 'captured'] as const;
export type CrownState = (typeof CROWN_STATES)[number];

/** A zone's read-only copy of what the realm has settled about the siege. */
export const siegeStatusSchema = z.strictObject({
  state: z.enum(SIEGE_STATES),
  /** The owning guild and its alliance's leader, or NO_GUILD. */
  owner: z.number(),
  ownersAlliance: z.number(),
  /** By guild. */
  sides: z.record(z.number(), sideSchema),
  /** By character. */
  volunteers: z.record(z.number(), sideSchema),
  /** How often the sides have swapped in this battle. */
  captures: z.number(),
  taxes: z.record(z.enum(TAXES), z.number()),
  huntOpen: z.boolean(),
});
export type SiegeStatus = z.output<typeof siegeStatusSchema>;

/** A gate or statue. */
export const workRecordSchema = z.strictObject({
  kind: z.enum(WORKS),
  number: z.number(),
  alive: z.boolean(),
  /** Of a gate: whether one can walk through, as through a destroyed one. */
  open: z.boolean(),
  health: z.number(),
  maxHealth: z.number(),
  defense: z.number(),
  defenseLevel: z.number(),
  lifeLevel: z.number(),
  regenLevel: z.number(),
});
export type WorkRecord = z.output<typeof workRecordSchema>;

/** What the owner can have done to a gate or statue. */
export type Commission =
  | { type: 'castle-upgrade'; kind: WorkKind; number: number; upgrade: Upgrade; level?: number; price?: number }
  | { type: 'castle-buy' | 'castle-repair'; kind: WorkKind; number: number; price?: number };

/** What everyone, anywhere, knows of the siege. Guilds are given by name, and times are on the realm's clock. */
export interface SiegeView {
  state: SiegeState;
  /** Both are null while the operator holds the state. */
  endsAt: number | null;
  battleAt: number | null;
  owner: string | null;
  registrations: { guild: string; marks: number }[];
  sides: { side: Side; guilds: string[]; volunteers: number }[];
  /** The viewer's, by its guild or as a volunteer. */
  side: Side | null;
  volunteer: boolean;
  taxes: Record<Tax, number>;
  /** Whether the viewer is spared them. */
  exempt: boolean;
  huntOpen: boolean;
  /** Only for the owning guild. */
  treasury: number | null;
}

export interface HolderView {
  id: number;
  name: string;
  side: Side | null;
}

export interface MachineView extends Point {
  id: number;
  /** A key of the siege's `fittings`. */
  kind: string;
  number: number;
  operator: HolderView | null;
  busy: boolean;
  /** Whether the viewer may take it over: it is for the viewer's side, and free or held by someone who gives way. */
  available: boolean;
}

/** What everyone on the castle's map knows. */
export interface CastleView {
  structures: WorkRecord[];
  /** `progress` is in seconds. */
  crown: { state: CrownState; holder: HolderView | null; progress: Partial<Record<Side, number>> };
  switches: (HolderView | null)[];
  machines: MachineView[];
  /** The kinds of passage that would let the viewer through, as keys of the siege's `fittings`. */
  passages: string[];
  /** The entities that they are, in view or not, from number 1. */
  ids: { gates: number[]; switches: number[] };
  /** The standing order of the viewer's side. */
  order: BattleOrder | null;
  /** Only for a commander: where its side's players were last seen. */
  sightings: Point[] | null;
  /** For a fallen fighter: the tick from which `release` brings it back at its side's respawn area. */
  respawnAt: number | null;
  /** The ids of every side's commanders on the map. */
  commanders: number[];
  /** The viewer's side. */
  army: ArmyView | null;
  /** Null outside the battle. */
  scoreboard: ScoreboardView | null;
}

/** What happens in the siege. `guild` is a name, and `actor` is empty where nobody did it. */
export type SiegeEvent =
  | { type: 'SIEGE_STATE'; actor: ''; state: SiegeState }
  /** `minutes` are left of the state. */
  | { type: 'SIEGE_NOTICE'; actor: ''; state: SiegeState; minutes: number }
  | { type: 'SIEGE_REGISTERED' | 'SIEGE_WITHDRAWN'; actor: string; guild: string }
  | { type: 'SIEGE_MARK'; actor: string; guild: string; marks: number }
  | { type: 'SIEGE_SIDE'; actor: ''; guild: string; side: Side }
  | { type: 'SIEGE_ENLISTED'; actor: string; side: Side | null }
  /** Without `squad`, it is for the whole side. */
  | {
      type: 'SIEGE_ORDER';
      actor: string;
      side: Side;
      order: BattleOrder['order'] | null;
      x: number;
      y: number;
      squad?: number;
    }
  | ArmyEvent
  | ReportEvent
  /** `guild` owns the castle now; `taken` means that it did not before. `calledOff` means that there were attackers, and the battle was ended too soon to count. */
  | { type: 'SIEGE_ENDED'; actor: ''; guild: string | null; taken: boolean; contested: boolean; calledOff: boolean }
  /** Of the battle that has just ended. */
  | { type: 'SIEGE_TURNOUT'; actor: ''; defenders: number; attackers: number }
  | { type: 'STRUCTURE_DESTROYED'; actor: string; kind: WorkKind; number: number }
  | { type: 'STRUCTURE_BOUGHT' | 'STRUCTURE_REPAIRED'; actor: string; kind: WorkKind; number: number; zen: number }
  | {
      type: 'STRUCTURE_UPGRADED';
      actor: string;
      kind: WorkKind;
      number: number;
      upgrade: Upgrade;
      level: number;
      zen: number;
      jewels: number;
    }
  /** The gates and statues have been checked against the map, and should be saved. */
  | { type: 'CASTLE_RECORDED'; actor: '' }
  | { type: 'GATE_MOVED'; actor: string; number: number; open: boolean }
  /** `actor` has taken the switch, or left it. */
  | { type: 'SWITCH_CHANGED'; actor: string; number: number; held: boolean; side: Side | null }
  | { type: 'CROWN_TAKEN' | 'CROWN_FAILED' | 'CROWN_CAPTURED'; actor: string; guild: string | null }
  | { type: 'MACHINE_FIRED'; actor: string; machine: number; x: number; y: number }
  /** For its operator. `damage` is the health that those who were hit have lost in all. */
  | { type: 'MACHINE_LANDED'; actor: string; machine: number; x: number; y: number; hits: number; damage: number }
  | { type: 'LIFE_STONE_PLACED' | 'LIFE_STONE_DESTROYED'; actor: string; guild: string }
  /** It has been moved to the attackers' camp. */
  | { type: 'PUT_OUT'; actor: string }
  /** It may no longer be in the hunting ground, and has been moved to the way in. */
  | { type: 'HUNT_BARRED'; actor: string }
  | { type: 'TAX_SET'; actor: string; tax: Tax; value: number }
  | { type: 'HUNT_OPENED'; actor: string; open: boolean }
  | { type: 'TAX_PAID'; actor: string; tax: Tax; zen: number }
  | { type: 'TREASURY_WITHDRAWAL'; actor: string; zen: number };

export const SIEGE_EVENTS: readonly SiegeEvent['type'][] = [
  'SIEGE_STATE',
  'SIEGE_NOTICE',
  'SIEGE_REGISTERED',
  'SIEGE_WITHDRAWN',
  'SIEGE_MARK',
  'SIEGE_SIDE',
  'SIEGE_ENLISTED',
  'SIEGE_ORDER',
  'SIEGE_PLAN',
  'SIEGE_TRUCE',
  'SIEGE_REPORT',
  'BATTLE_RECORDED',
  'SIEGE_ENDED',
  'SIEGE_TURNOUT',
  'STRUCTURE_DESTROYED',
  'STRUCTURE_BOUGHT',
  'STRUCTURE_REPAIRED',
  'STRUCTURE_UPGRADED',
  'CASTLE_RECORDED',
  'GATE_MOVED',
  'SWITCH_CHANGED',
  'CROWN_TAKEN',
  'CROWN_FAILED',
  'CROWN_CAPTURED',
  'MACHINE_FIRED',
  'MACHINE_LANDED',
  'LIFE_STONE_PLACED',
  'LIFE_STONE_DESTROYED',
  'PUT_OUT',
  'HUNT_BARRED',
  'TAX_SET',
  'HUNT_OPENED',
  'TAX_PAID',
  'TREASURY_WITHDRAWAL',
];

const work = { kind: z.enum(WORKS), number: z.int() };

export const siegeStagingSchema = z.discriminatedUnion('type', [
  /** A whole cycle now, or back to the calendar. */
  z.strictObject({ type: z.enum(['start', 'resume']) }),
  /** Steps forward to the state, and stays there. */
  z.strictObject({ type: z.literal('state'), state: z.enum(SIEGE_STATES) }),
  z.strictObject({ type: z.literal('owner'), guild: z.string() }),
  /** With null, the guild is on no side. */
  z.strictObject({ type: z.literal('side'), guild: z.string(), side: sideSchema.nullable() }),
  /** With null, its commander chooses again. */
  z.strictObject({ type: z.literal('plan'), side: sideSchema, plan: z.enum(PLANS).nullable() }),
  z.strictObject({ type: z.literal('damage'), kind: z.enum(WORKS), number: z.number(), amount: z.number() }),
]);

export type SiegeStaging = z.output<typeof siegeStagingSchema>;

/** For a zone itself. All but the first are for the castle's. */
export const siegeNewsSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('siege-status'),
    zone: z.string(),
    siegeStatus: siegeStatusSchema,
    ticket: ticketSchema,
  }),
  z.strictObject({
    type: z.literal('castle-damage'),
    zone: z.string(),
    kind: z.enum(WORKS),
    number: z.number(),
    amount: z.number(),
    ticket: ticketSchema,
  }),
  z.strictObject({
    type: z.literal('castle-plan'),
    zone: z.string(),
    side: sideSchema,
    plan: z.enum(PLANS).nullable(),
    ticket: ticketSchema,
  }),
  z.strictObject({ type: z.literal('castle-list'), zone: z.string(), kind: z.enum(WORKS), ticket: ticketSchema }),
]);

export type SiegeNews = z.output<typeof siegeNewsSchema>;

export const siegeCommandSchema = z.discriminatedUnion('type', [
  command('siege-register', "Registers one's guild for the siege.", {}),
  command('siege-withdraw', "Takes back the guild's registration.", {}),
  command('siege-mark', 'Hands in one mark.', {}),
  command('siege-enlist', 'Volunteers for a side; with null, stands down.', { side: sideSchema.nullable() }),
  command('siege-order', "Gives one's side an order, at a tile; with null, lifts the order.", {
    order: z.enum(BATTLE_ORDERS).nullable(),
    x: coordinateField,
    y: coordinateField,
    squad: z.int().min(1).optional().describe('Gives the order to this squad alone.'),
  }),
  command('siege-plan', "Chooses the plan of one's side, and lifts all orders.", {
    plan: z.enum(PLANS),
    reason: z.enum(COMMANDERS_REASONS).optional().describe('For the report.'),
  }),
  command(
    'siege-truce',
    'Offers another attacking side a truce, or accepts its offer. With `keep` false, it ends the truce or the offer.',
    {
      side: z.enum(ATTACKING_SIDES),
      keep: z.boolean(),
    },
  ),
  command(
    'lever',
    'Pulls the nearest lever, or that of `gate`. With `open`, a gate that already is so stays as it is.',
    { gate: z.int().optional(), open: z.boolean().optional() },
  ),
  command('operate', 'Pulls a lever, goes through a passage, or takes over a machine.', {
    target: entityField,
    yields: z.boolean().optional().describe('Gives the machine up to anyone of its side who asks without this.'),
  }),
  command('fire', 'Fires the machine that one operates at one of its targets, counted from 1.', { target: z.int() }),
  command('castle-upgrade', 'Upgrades a gate or statue. With `level`, it is refused unless that is the next.', {
    ...work,
    upgrade: z.enum(UPGRADES),
    level: z.int().optional(),
    price: priceField,
  }),
  command('castle-buy', 'Buys a gate or statue that is missing.', { ...work, price: priceField }),
  command('castle-repair', 'Repairs a gate or statue.', { ...work, price: priceField }),
  command('castle-list', 'Asks for the state of the gates or the statues.', { kind: z.enum(WORKS) }),
  command('castle-tax', "Sets one of the castle's taxes.", { tax: z.enum(TAXES), value: z.int() }),
  command('castle-hunt', 'Opens the hunting ground to everyone, or closes it.', { open: z.boolean() }),
  command('castle-withdraw', 'Takes Zen from the treasury.', { zen: zenField }),
]);

export const siegeMessageSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('tax'), goods: goodsSchema }),
  z.strictObject({ type: z.literal('captured'), by: z.number(), side: sideSchema }),
  z.strictObject({ type: z.literal('castle-records'), works: z.array(workRecordSchema) }),
  /** Those who were in the battle long enough for its reward. */
  z.strictObject({ type: z.literal('veterans'), ids: z.array(z.number()) }),
  /** The guilds that command the two sides. */
  z.strictObject({ type: z.literal('truce-betrayed'), by: z.number(), of: z.number() }),
  z.strictObject({
    type: z.literal('battle-fought'),
    record: battleRecordSchema,
    works: battleReportSchema.shape.works,
  }),
  siegeNewsSchema,
]);

export const siegeInputSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('siege'), staging: siegeStagingSchema }),
]);

export const SIEGE_REFUSALS = {
  'rival-sides': 'Those guilds are on different sides of the coming battle.',
  'no-siege': 'This realm has no castle.',
  'wrong-period': 'This is not the time for that.',
  'too-few-members': 'Your guild has too few members.',
  'already-registered': 'Your guild is registered already.',
  'not-registered': 'Your guild is not registered.',
  'owns-castle': 'Your guild holds the castle, and defends it.',
  'has-side': 'You are on a side already.',
  'no-side': 'You are on no side.',
  'empty-side': 'No guild fights on that side.',
  'no-battle': 'That can be done only during the battle.',
  'not-at-castle': "You must be on the castle's map.",
  'not-owner': 'Your guild does not hold the castle.',
  'not-defender': "That is only for the castle's defenders.",
  'not-attacker': 'That is only for those who attack the castle.',
  'not-commander': 'Only the master of a guild that leads its alliance, or has none, may give orders.',
  'wrong-plan': 'Attackers and defenders have different plans.',
  'plan-held': 'The operator holds your side to its plan.',
  'unknown-squad': 'Your side has no such squad.',
  'has-truce': 'You have offered or made a truce with that side already.',
  'no-truce': 'You have no truce with that side.',
  'under-truce': 'Your sides have a truce.',
  'no-report': 'There is no such battle report.',
  'unknown-structure': 'There is no such gate or statue.',
  'no-such-upgrade': 'It has no such upgrade.',
  'highest-level': 'It is at the highest level.',
  'not-next-level': 'That is not its next level.',
  destroyed: 'It is destroyed, and must be bought again.',
  'still-standing': 'It is still standing.',
  undamaged: 'It needs no repair.',
  'no-jewels': 'You do not carry enough jewels.',
  barred: 'The way is barred while its statue stands.',
  manned: 'Someone else is operating it.',
  'not-operator': 'You are operating no machine.',
  'unknown-target': 'The machine has no such target.',
  volunteer: 'That is only for the members of a guild that is in the battle.',
  'stone-placed': 'Your guild has a life stone in this battle already.',
  'bad-tax': 'The tax cannot be set to that.',
  'not-in-treasury': 'The treasury does not hold that much.',
  'hunt-closed': "The hunting ground is open only to the castle's owner and its allies.",
} as const;

declare module '../../protocol/extensions.ts' {
  interface ZenCauses {
    siege: 'castle-prizes' | 'castle-works' | 'lost-treasuries';
  }
  interface Commands {
    siege: z.output<typeof siegeCommandSchema>;
  }
  interface Messages {
    siege: z.output<typeof siegeMessageSchema>;
  }
  interface Inputs {
    siege: z.output<typeof siegeInputSchema>;
  }
  interface Events {
    siege: SiegeEvent;
  }
  interface Refusals {
    siege: keyof typeof SIEGE_REFUSALS;
  }
  interface CharacterViewFields {
    /** While sides replace factions here. */
    side: Side | null;
  }
  interface ViewFields {
    siege: SiegeView | null;
    castle: CastleView | null;
  }
  interface StructureViewFields {
    side: Side;
    /** Of a gate: the share of each blow that its defenders keep off it. */
    braced: number;
  }
}
