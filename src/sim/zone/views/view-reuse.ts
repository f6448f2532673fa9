// Most fighters look as they did a tick ago. They are then shown as the very same object, which saves making and comparing it.
import { SLOTS } from '../../../content/schema/items.ts';
import type { Character } from '../../../protocol/bodies.ts';
import type { CharacterView, EntityView } from '../../../protocol/views.ts';
import { strideEndsAt } from '../movement/walking.ts';
import type { Fighter } from '../state.ts';
import type { Zone } from '../zone.ts';
import { fighterView, type Regard } from './entity-view.ts';

interface Portrait {
  view: EntityView | null;
  gear: Character['gear'] | null;
  /** A body's list is replaced whenever what is shown of it changes. */
  auras: Fighter['auras'];
}

/** For each fighter, by the number of the regard. */
const portraits = new WeakMap<Fighter, (Portrait | undefined)[]>();

function isCharacterAlike(zone: Zone, character: Character, view: CharacterView, gear: Portrait['gear']): boolean {
  const { task } = character;
  return (
    !character.ride &&
    view.riding === (character.flying ? 'mount' : null) &&
    view.spec === character.spec &&
    view.pose === character.pose &&
    view.task?.ends === task?.ends &&
    view.task?.subject === task?.subject &&
    zone.rules.characterFields.every(([field, read]) => Reflect.get(view, field) === read(zone, character)) &&
    SLOTS.every((slot) => gear?.[slot] === character.gear[slot])
  );
}

function isAlike(zone: Zone, fighter: Fighter, { view, gear, auras }: Portrait): boolean {
  if (view?.kind !== 'character' && view?.kind !== 'monster' && view?.kind !== 'pet') return false;
  return (
    view.x === fighter.x &&
    view.y === fighter.y &&
    view.facing === fighter.facing &&
    view.arrives === strideEndsAt(fighter) &&
    view.health === fighter.health &&
    view.maxHealth === fighter.maxHealth &&
    view.level === fighter.level &&
    view.life === fighter.life &&
    (view.target === null || view.target === fighter.target) &&
    view.fighting === zone.tick < fighter.fightingUntil &&
    auras === fighter.auras &&
    (view.kind !== 'character' || (fighter.kind === 'character' && isCharacterAlike(zone, fighter, view, gear)))
  );
}

export function portraitOf(zone: Zone, fighter: Fighter, number: number, regard: Regard): EntityView | null {
  let own = portraits.get(fighter);
  if (!own) {
    own = [];
    portraits.set(fighter, own);
  }
  const last = own[number];
  if (last && isAlike(zone, fighter, last)) return last.view;
  const view = fighterView(zone, fighter, regard);
  own[number] = { view, auras: fighter.auras, gear: fighter.kind === 'character' ? { ...fighter.gear } : null };
  return view;
}
