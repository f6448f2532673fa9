// The operator's look at the siege, which draws on the realm and the castle's zone.

import type { SiegeState } from '../../content/schema/siege.ts';
import type { World } from '../../sim/engine/tick.ts';
import type { Plan } from './protocol/army.ts';
import type { CrownState, WorkRecord } from './protocol/castle.ts';
import type { Side } from './protocol/sides.ts';
import type { MachineView, SiegeView } from './protocol/views.ts';
import { siegeView } from './realm/views.ts';

/** Characters and guilds are given by name. */
export interface SiegeOverview
  extends Pick<SiegeView, 'owner' | 'registrations' | 'sides' | 'taxes' | 'huntOpen' | 'treasury'> {
  state: SiegeState;
  /** Null while the operator holds the state. */
  secondsLeft: number | null;
  battleAt: string | null;
  structures: WorkRecord[];
  machines: (Omit<MachineView, 'id' | 'operator'> & { operator: string | null })[];
  /** `heldSeconds` is the progress of the holder's side, or else of the side at the switches, or else the greatest. */
  crown: { state: CrownState; holder: string | null; heldSeconds: number; progress: Partial<Record<Side, number>> };
  switches: (string | null)[];
  plans: Partial<Record<Side, Plan>>;
}

export function siegeOverview({ coordinator: { realm }, zones }: World): SiegeOverview | null {
  const book = siegeView(realm, null);
  const field = zones.ask(realm.content.siege?.map ?? '', 'battlefield', null);
  if (!book || !field) return null;
  const { state, owner, endsAt, battleAt, registrations, sides, taxes, huntOpen, treasury } = book;
  const { structures, machines, crown, switches } = field.castle;
  const side = crown.holder?.side ?? field.atSwitches;
  const heldSeconds = side ? (crown.progress[side] ?? 0) : Math.max(0, ...Object.values(crown.progress));
  return {
    state,
    owner,
    secondsLeft: endsAt === null ? null : (endsAt - realm.clock) / 1000,
    battleAt: battleAt === null ? null : new Date(battleAt).toISOString(),
    structures,
    machines: machines.map(({ id: _, operator, ...machine }) => ({ ...machine, operator: operator?.name ?? null })),
    crown: { state: crown.state, holder: crown.holder?.name ?? null, heldSeconds, progress: crown.progress },
    switches: switches.map((holder) => holder?.name ?? null),
    plans: field.plans,
    registrations,
    sides,
    taxes,
    huntOpen,
    treasury,
  };
}
