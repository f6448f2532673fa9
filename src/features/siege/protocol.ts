import { z } from 'zod';
import type { SiegeState, Upgrade, WorkKind } from '../../content/schema/siege.ts';
import { SIEGE_STATES, WORKS } from '../../content/schema/siege.ts';
import type { Point } from '../../kernel/geometry.ts';
import { pointSchema } from '../../kernel/schemas.ts';

export const ATTACKING_SIDES = ['Attack1', 'Attack2', 'Attack3'] as const;
export const SIDES = ['Defense', ...ATTACKING_SIDES] as const;
export type Side = (typeof SIDES)[number];

/** `shop` and `repairs` are percent; `hunt` is the hunting ground's fee in Zen. */
export const TAXES = ['shop', 'repairs', 'hunt'] as const;
export type Tax = (typeof TAXES)[number];

export const BATTLE_ORDERS = ['attack', 'defend', 'wait'] as const;

/** What a commander wants of its side. The rules only pass it on; bots obey it. */
export const battleOrderSchema = pointSchema.extend({
  order: z.enum(BATTLE_ORDERS),
  by: z.string(),
});
export type BattleOrder = z.output<typeof battleOrderSchema>;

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
  sides: z.record(z.number(), z.enum(SIDES)),
  /** By character. */
  volunteers: z.record(z.number(), z.enum(SIDES)),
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
  | { type: 'SIEGE_ORDER'; actor: string; side: Side; order: BattleOrder['order'] | null; x: number; y: number }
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
