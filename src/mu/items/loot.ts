import { entryOf } from '../../content/content.ts';
import { withinSquare } from '../../kernel/geometry.ts';
import { ObjectIds, OWN_ID } from '../mapping/object-ids.ts';
import { on, type Translator, type WorldContext } from '../session/world-context.ts';
import { C2S, S2C } from '../wire/packets.ts';
import { SCOPE_TILES } from '../world/scope.ts';
import { moneyOf } from '../world/vitals.ts';

const CANNOT_PICK_UP = 0xff;

/** Nothing lies on the ground here, so a corpse with loot is shown as a coin, and picking that up takes it all. */
export function loot(world: WorldContext): Translator {
  const coins = new ObjectIds(0, OWN_ID - 1);
  let lying = new Set<number>();
  const pickUp = on(C2S.PickupItemRequest, async ({ itemId }) => {
    const target = coins.entity(itemId);
    const attempt = target === undefined ? null : await world.attempt({ type: 'loot', target });
    if (attempt?.ok) world.send(S2C.InventoryMoneyUpdate, { money: moneyOf(world) });
    else world.send(S2C.ItemPickUpRequestFailed, { failReason: CANNOT_PICK_UP });
  });
  return {
    handlers: [pickUp],
    show({ view, events, fresh }) {
      if (fresh) lying.clear();
      const corpses = view.entities.filter(
        (entity) => entity.kind === 'monster' && entity.lootable && withinSquare(world.self, entity, SCOPE_TILES),
      );
      const was = lying;
      lying = new Set(corpses.map(({ id }) => id));
      const itemData = [...was].filter((id) => !lying.has(id)).map((id) => ({ id: coins.of(id) }));
      for (const coin of itemData) world.send(S2C.ItemDropRemoved, { itemData: [coin] });
      for (const { id, x, y } of corpses.filter((corpse) => !was.has(corpse.id))) {
        world.send(S2C.MoneyDropped, { id: coins.of(id), isFreshDrop: !fresh, positionX: x, positionY: y, amount: 1 });
      }
      for (const event of events) {
        if (event.type !== 'LOOT' || event.actor !== world.self.name) continue;
        const names = event.items.map((item) => entryOf(world.content.items, item).name);
        world.notice(`You find ${[`${event.zen} Zen`, ...names].join(', ')}.`);
      }
    },
  };
}
