import type { SiegeState } from '../../../content/schema/siege.ts';
import type { Point } from '../../../kernel/geometry.ts';
import type { ArmyView, BattleOrder } from './army.ts';
import type { ScoreboardView } from './battle-report.ts';
import type { CrownState, Tax, WorkRecord } from './castle.ts';
import type { Side } from './sides.ts';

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
