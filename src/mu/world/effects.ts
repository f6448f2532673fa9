import type { Side } from '../../features/siege/protocol/sides.ts';
import type { EntityView } from '../../protocol/views.ts';

const OPEN_GATE = 13;
const SIDE_EFFECTS: Record<Side, number> = { Defense: 14, Attack1: 15, Attack2: 16, Attack3: 17 };
const UNLOCKED_CROWN = 20;

/** The lasting effects that a client is to show on an entity. */
export function effectsOf(entity: EntityView): number[] {
  if (entity.kind === 'character') return entity.side ? [SIDE_EFFECTS[entity.side]] : [];
  if (entity.kind === 'structure') return entity.open ? [OPEN_GATE] : [];
  return entity.kind === 'fitting' && entity.look === 'crown' && entity.active ? [UNLOCKED_CROWN] : [];
}
