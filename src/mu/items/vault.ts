// MU's vault window. A client opens it by talking to a keeper, so one is shown on each market square.

import { entryOf } from '../../content/content.ts';
import type { Point } from '../../kernel/geometry.ts';
import { nearest, withinSquare } from '../../kernel/geometry.ts';
import { nearestTile } from '../../nav/grid.ts';
import type { Goods } from '../../protocol/goods.ts';
import { zenAlone } from '../../rules/goods.ts';
import { marketSquaresOf } from '../../rules/market-square.ts';
import { shownCountOf } from '../mapping/numbers.ts';
import { on } from '../server/connection.ts';
import type { Translator, WorldContext } from '../session/world-context.ts';
import { C2S, S2C } from '../wire/packets.ts';
import { SCOPE_TILES } from '../world/scope.ts';
import { MOST_MONEY, moneyOf } from '../world/vitals.ts';
import { describeGoods, GridSlots, STORAGE } from './container.ts';

const VAULT_ROWS = 15;
const VAULT_WINDOW = 2;
const VAULT_KEEPER = 240;
/** No entity of the realm's has a negative id. */
const KEEPER = -1;

/** Every kind comes first, and then the rest of the stacks that one slot cannot show. */
function layOut(world: WorldContext, { items }: Goods): GridSlots {
  const slots = new GridSlots(VAULT_ROWS, (stack) => world.itemSlots.sizeOf(stack));
  for (let left = items; left.length > 0; )
    left = left.flatMap(({ item, count }) => {
      const shown = shownCountOf(entryOf(world.content.items, item), count);
      return slots.stow({ item, count: shown }) !== undefined && count > shown ? { item, count: count - shown } : [];
    });
  return slots;
}

export function vault(world: WorldContext): Translator {
  const { itemSlots, objects, send } = world;
  let keeperAt: Point | null = null;

  const transfer = async (type: 'vault-deposit' | 'vault-withdraw', goods: Goods): Promise<boolean> =>
    (await world.attempt({ type, ...goods })).ok;
  const tellMoney = (success: boolean): void =>
    send(S2C.VaultMoneyUpdate, {
      success,
      vaultMoney: Math.min(MOST_MONEY, world.view.vault.zen),
      inventoryMoney: moneyOf(world),
    });
  const close = (): void => {
    if (world.container?.storage === STORAGE.vault) world.container = null;
  };

  function open(): void {
    const slots = layOut(world, world.view.vault);
    world.container = {
      storage: STORAGE.vault,
      slots,
      putIn: (stack) => transfer('vault-deposit', { zen: 0, items: [stack] }),
      takeOut: (stack) => transfer('vault-withdraw', { zen: 0, items: [stack] }),
    };
    send(S2C.NpcWindowResponse, { window: VAULT_WINDOW });
    send(S2C.StoreItemList, {
      items: [...slots.stacks].map(([itemSlot, stack]) => ({ itemSlot, itemData: itemSlots.dataOf(stack) })),
    });
    tellMoney(true);
    world.notice(describeGoods(world, world.view.vault));
  }

  return {
    handlers: [
      on(C2S.VaultMoveMoneyRequest, async ({ isWithdrawal, amount }) =>
        tellMoney(await transfer(isWithdrawal ? 'vault-withdraw' : 'vault-deposit', zenAlone(amount))),
      ),
      on(C2S.VaultClosed, () => {
        close();
        send(S2C.VaultClosed, {});
      }),
    ],
    show({ view, fresh }) {
      if (fresh) {
        close();
        keeperAt = null;
      }
      const map = entryOf(world.content.maps, view.map);
      const square =
        nearest(
          world.self,
          marketSquaresOf(map).filter((spot) => withinSquare(world.self, spot, SCOPE_TILES)),
        ) ?? null;
      if (square === keeperAt) return;
      const id = objects.of(KEEPER);
      if (keeperAt) send(S2C.MapObjectOutOfScope, { objects: [{ id }] });
      keeperAt = square;
      if (!square) return;
      const { x, y } = nearestTile(map, square) ?? square;
      send(S2C.AddNpcsToScope, {
        npcs: [
          {
            id,
            typeNumber: VAULT_KEEPER,
            currentPositionX: x,
            currentPositionY: y,
            targetPositionX: x,
            targetPositionY: y,
          },
        ],
      });
    },
    talkToProp(object) {
      if (keeperAt && objects.entity(object) === KEEPER && world.container?.storage !== STORAGE.trade) open();
    },
  };
}
