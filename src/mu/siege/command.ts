import { type Siege, WORKS } from '../../content/schema/siege.ts';
import { BATTLE_ORDERS, type BattleOrder } from '../../features/siege/protocol/army.ts';
import type { CastleView } from '../../features/siege/protocol/views.ts';
import { ticks } from '../../kernel/time.ts';
import { SUCCESS } from '../guild/results.ts';
import { on, type Translator, type WorldContext } from '../session/world-context.ts';
import { C2S, S2C } from '../wire/packets.ts';
import { isOnBattlefield } from './battle.ts';

/** A commander's mini-map, and orders to a side. */
export function siegeCommand(world: WorldContext): Translator {
  /** The tick of the next mini-map, or null while the player is shown none. */
  let mapDue: number | null = null;
  /** A side has one order, not one a team. The commander's own client sees it under the team that it chose. */
  let team = 0;

  function sendMap(siege: Siege, { sightings, structures }: CastleView): void {
    const players = sightings?.map(({ x, y }) => ({ positionX: x, positionY: y }));
    const npcs = structures.flatMap(({ kind, number, alive }) => {
      const post = siege[kind].posts[number - 1];
      return alive && post ? [{ npcType: WORKS.indexOf(kind), positionX: post.x, positionY: post.y }] : [];
    });
    if (mapDue === null) world.send(S2C.CastleSiegeMiniMapResponse, { result: SUCCESS });
    world.send(S2C.CastleSiegeMiniMapPlayerPositions, { players });
    world.send(S2C.CastleSiegeMiniMapNpcPositions, { npcs });
    mapDue = world.engine.tick + ticks(siege.sightingSeconds);
  }

  function sendOrder({ order, x, y }: BattleOrder): void {
    world.send(S2C.CastleSiegeGuildCommand, {
      team,
      positionX: x,
      positionY: y,
      command: BATTLE_ORDERS.indexOf(order),
    });
  }

  return {
    handlers: [
      on(C2S.CastleGuildCommand, async ({ team: chosen, positionX: x, positionY: y, command }) => {
        const order = BATTLE_ORDERS[command];
        team = chosen;
        if (order) await world.attempt({ type: 'siege-order', order, x, y });
      }),
    ],
    show({ view, events, fresh }) {
      const { castle } = view;
      const { siege } = world.content;
      if (castle?.order && (fresh || events.some(({ type }) => type === 'SIEGE_ORDER'))) sendOrder(castle.order);
      if (!siege || !castle?.sightings || !isOnBattlefield(view)) mapDue = null;
      else if (world.engine.tick >= (mapDue ?? 0)) sendMap(siege, castle);
    },
  };
}
