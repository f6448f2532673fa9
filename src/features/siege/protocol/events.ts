import type { SiegeState, Upgrade, WorkKind } from '../../../content/schema/siege.ts';
import type { ArmyEvent, BattleOrder } from './army.ts';
import type { ReportEvent } from './battle-report.ts';
import type { Tax } from './castle.ts';
import type { Side } from './sides.ts';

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
