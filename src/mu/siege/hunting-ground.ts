import { within } from '../../kernel/geometry.ts';
import { ticks } from '../../kernel/time.ts';
import { type Crossing, travelGraphOf } from '../../nav/travel-graph.ts';
import type { View } from '../../protocol/views.ts';
import { TOUCH_RANGE } from '../../rules/ranges.ts';
import { FAILED, resultOf } from '../guild/results.ts';
import { typeNumberOf } from '../mapping/numbers.ts';
import { on, type Translator, type WorldContext } from '../session/world-context.ts';
import { C2S, S2C } from '../wire/packets.ts';
import { UNAUTHORIZED } from './codes.ts';

const GUARD = 220;
const VISITOR = { guest: 1, ownerSide: 2, ownerMaster: 3 };

/** The guard stands a few steps from the portal. From this near, the player is walked over to it. */
const ESCORT_TILES = 12;
const ESCORT_TICKS = ticks(10);

function visitorIn({ siege, guild }: View): number {
  if (!siege?.owner) return VISITOR.guest;
  if (guild?.name === siege.owner && guild.rank === 'master') return VISITOR.ownerMaster;
  return siege.exempt ? VISITOR.ownerSide : VISITOR.guest;
}

/** The guard of the owner's hunting ground. */
export function huntingGround(world: WorldContext): Translator {
  const { content } = world;
  let escort: { portal: Crossing; fee: number; until: number } | null = null;

  function isNear({ from }: Crossing, tiles: number): boolean {
    return world.view.map === from.map.id && within(world.self, from.stop, tiles);
  }

  /** `fee` is what the player has agreed to pay, which the owner may have raised since. */
  async function enter(portal: Crossing | undefined, fee: number): Promise<void> {
    const { siege } = world.view;
    const isAgreed = siege !== null && (siege.exempt || siege.taxes.hunt <= fee);
    if (siege && !isAgreed) world.notice(`The fee is ${siege.taxes.hunt} Zen.`);
    const attempt = portal && isAgreed && (await world.attempt({ type: 'travel', link: portal.link.id }));
    world.send(S2C.CastleSiegeHuntingZoneEnterResponse, { result: attempt ? resultOf(attempt) : FAILED });
  }

  return {
    talk(entity) {
      const { siege } = world.view;
      if (!siege || typeNumberOf(content, world.numbers, entity) !== GUARD) return false;
      world.send(S2C.CastleSiegeHuntingZoneGuardInfo, {
        result: visitorIn(world.view),
        isEnabled: siege.huntOpen,
        currentPrice: siege.taxes.hunt,
        maxPrice: content.siege?.taxes.mostFee,
        unitPrice: content.siege?.taxes.feeStep,
      });
      return true;
    },
    handlers: [
      on(C2S.CastleSiegeHuntingZoneEntranceSetting, async ({ isPublic }) => {
        const result = resultOf(await world.attempt({ type: 'castle-hunt', open: isPublic }), UNAUTHORIZED);
        world.send(S2C.CastleSiegeHuntingZoneEntranceSettingResponse, { result, isPublic });
      }),
      on(C2S.CastleSiegeHuntingZoneEnterRequest, async ({ money }) => {
        const departures = travelGraphOf(content).departures(world.view.map);
        const portal = departures.find(({ to }) => to.map.id === content.siege?.huntingGround);
        if (!portal || escort || isNear(portal, TOUCH_RANGE) || !isNear(portal, ESCORT_TILES))
          return enter(portal, money);
        const { x, y } = portal.from.stop;
        const { ok } = await world.attempt({ type: 'walk', x, y });
        escort = { portal, fee: money, until: world.engine.tick + (ok ? ESCORT_TICKS : 0) };
      }),
    ],
    show() {
      if (!escort || (world.engine.tick < escort.until && !isNear(escort.portal, TOUCH_RANGE))) return;
      void enter(escort.portal, escort.fee);
      escort = null;
    },
  };
}
