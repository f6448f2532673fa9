import type { NameplateFlags } from '../../../feature.ts';
import type { VisibleEntity, World } from '../../../world/world.ts';
import { ARMY_TEXT } from '../text/text.ts';

/** A braced gate says so. Commanders, the player's squad and those on the crown and the switches keep their names in a crowd. */
export function battleFlags(world: World, entity: VisibleEntity): NameplateFlags | null {
  if (entity.kind === 'structure') return entity.braced > 0 ? { status: ARMY_TEXT.braced(entity.braced) } : null;
  const castle = world.board('castle');
  if (!castle || entity.kind !== 'character') return null;
  const { crown, switches, commanders, army } = castle;
  const holds = [crown.holder, ...switches].some((holder) => holder?.id === entity.id);
  return holds || commanders.includes(entity.id) || army?.own?.members.includes(entity.name)
    ? { important: true }
    : null;
}
