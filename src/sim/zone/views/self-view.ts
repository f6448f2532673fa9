// What only a character itself is shown.

import { withFields } from '../../../kernel/extensible.ts';
import { askAll } from '../../../kernel/hooks.ts';
import { isSafe } from '../../../nav/grid.ts';
import type { Character } from '../../../protocol/bodies.ts';
import type { SelfViewFields } from '../../../protocol/extensions.ts';
import type { SelfView } from '../../../protocol/views.ts';
import { canSee } from '../movement/sight.ts';
import type { Zone } from '../zone.ts';

/** The realm adds its part afterwards. */
export function selfView(zone: Zone, self: Character): SelfView {
  const { id, mana, experience, power, zen, wear, profession, skill, readyAt } = self;
  const selected = zone.bodies.character(self.target);
  const own: Omit<SelfView, keyof SelfViewFields> = {
    id,
    mana,
    experience,
    power,
    zen,
    wear,
    profession,
    skill,
    readyAt,
    talents: [...self.talents],
    bag: self.bag.map((stack) => ({ ...stack })),
    sold: self.sold.map((stack) => ({ ...stack })),
    spoils: zone.bodies.corpsesFor(id).flatMap((corpse) => {
      const spoils = corpse.spoils.find(({ owner }) => owner === id);
      return spoils && canSee(self, corpse) ? { corpse: corpse.id, zen: spoils.zen, items: [...spoils.items] } : [];
    }),
    gear: { ...self.gear },
    cooldowns: { ...self.cooldowns },
    attacking: self.stance !== 'peace',
    corpse: self.corpse && { ...self.corpse },
    safe: isSafe(zone.map, self),
    selected:
      selected && canSee(self, selected)
        ? { id: selected.id, profession: selected.profession, power: selected.power, gear: { ...selected.gear } }
        : null,
  };
  return withFields(own, askAll(zone.rules.views.self, zone, self));
}
