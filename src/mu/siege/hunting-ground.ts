import { within } from '../../kernel/geometry.ts';
import { ticks } from '../../kernel/time.ts';
import { type Crossing, travelGraphOf } from '../../nav/travel-graph.ts';
import type { View } from '../../protocol/views.ts';
import { TOUCH_RANGE } from '../../rules/ranges.ts';
import { FAILED, resultOf } from '../guild/results.ts';
import { typeNumberOf } from '../numbers.ts';
import { type Feature, on, type Stay } from '../stay.ts';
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
export function huntingGround(stay: Stay): Feature {
  const { content } = stay;
  let escort: { portal: Crossing; fee: number; until: number } | null = null;

  function isNear({ from }: Crossing, tiles: number): boolean {
    return stay.view.map === from.map.id && within(stay.self, from.stop, tiles);
  }

  /** `fee` is what the player has agreed to pay, which the owner may have raised since. */
  async function enter(portal: Crossing | undefined, fee: number): Promise<void> {
    const { siege } = stay.view;
    const isAgreed = siege !== null && (siege.exempt || siege.taxes.hunt <= fee);
    if (siege && !isAgreed) stay.notice(`The fee is ${siege.taxes.hunt} Zen.`);
    const attempt = portal && isAgreed && (await stay.attempt({ type: 'travel', link: portal.link.id }));
    stay.send(S2C.CastleSiegeHuntingZoneEnterResponse, { result: attempt ? resultOf(attempt) : FAILED });
  }

  return {
    talk(entity) {
      const { siege } = stay.view;
      if (!siege || typeNumberOf(content, stay.numbers, entity) !== GUARD) return false;
      stay.send(S2C.CastleSiegeHuntingZoneGuardInfo, {
        result: visitorIn(stay.view),
        isEnabled: siege.huntOpen,
        currentPrice: siege.taxes.hunt,
        maxPrice: content.siege?.taxes.mostFee,
        unitPrice: content.siege?.taxes.feeStep,
      });
      return true;
    },
    handlers: [
      on(C2S.CastleSiegeHuntingZoneEntranceSetting, async ({ isPublic }) => {
        const result = resultOf(await stay.attempt({ type: 'castle-hunt', open: isPublic }), UNAUTHORIZED);
        stay.send(S2C.CastleSiegeHuntingZoneEntranceSettingResponse, { result, isPublic });
      }),
      on(C2S.CastleSiegeHuntingZoneEnterRequest, async ({ money }) => {
        const departures = travelGraphOf(content).departures(stay.view.map);
        const portal = departures.find(({ to }) => to.map.id === content.siege?.huntingGround);
        if (!portal || escort || isNear(portal, TOUCH_RANGE) || !isNear(portal, ESCORT_TILES))
          return enter(portal, money);
        const { x, y } = portal.from.stop;
        const { ok } = await stay.attempt({ type: 'walk', x, y });
        escort = { portal, fee: money, until: stay.engine.tick + (ok ? ESCORT_TICKS : 0) };
      }),
    ],
    show() {
      if (!escort || (stay.engine.tick < escort.until && !isNear(escort.portal, TOUCH_RANGE))) return;
      void enter(escort.portal, escort.fee);
      escort = null;
    },
  };
}
