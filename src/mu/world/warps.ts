import { ticks } from '../../kernel/time.ts';
import { travelGraphOf } from '../../nav/travel-graph.ts';
import { nearestLink } from '../../protocol/scene.ts';
import { Rejection } from '../../protocol/words.ts';
import { type Feature, on, type Stay } from '../stay.ts';
import { C2S } from '../wire/packets.ts';

/** A client asks as it steps onto a gate, which its character may reach a little later. */
const LONGEST_LAG = ticks(2);

function linkNear(stay: Stay): string | null {
  try {
    return nearestLink(stay);
  } catch (error) {
    if (error instanceof Rejection) return null;
    throw error;
  }
}

/** In Zen: a taxi's fare, or the fee of the hunting ground. */
function priceOf({ content, view: { map, siege } }: Stay, link: string): number {
  const crossing = travelGraphOf(content).crossing(map, link);
  if (crossing?.link.kind === 'taxi') return crossing.link.fare;
  const hasFee = siege?.huntOpen && !siege.exempt && crossing?.to.map.id === content.siege?.huntingGround;
  return hasFee ? siege.taxes.hunt : 0;
}

/** A gate stands for the nearest portal, and the warp menu for the way home. */
export function warps(stay: Stay): Feature {
  let asked: { until: number; trying: boolean } | null = null;

  async function tryGate(request: NonNullable<typeof asked>): Promise<void> {
    const link = linkNear(stay);
    const isLast = stay.engine.tick >= request.until;
    request.trying = true;
    // A gate is free in MU, so the player has been shown no price.
    const price = link === null ? 0 : priceOf(stay, link);
    if (price > 0 && isLast) stay.notice(`The nearest way out costs ${price} Zen. Type /travel to pay and take it.`);
    const attempt =
      link === null || price > 0 ? null : await stay[isLast ? 'attempt' : 'attemptQuietly']({ type: 'travel', link });
    request.trying = false;
    if (asked !== request || attempt?.ok || !isLast) return;
    // The client stands frozen until it is told where it is.
    asked = null;
    stay.relocate();
  }

  return {
    handlers: [
      on(C2S.EnterGateRequest, () => {
        asked ??= { until: stay.engine.tick + LONGEST_LAG, trying: false };
      }),
      on(C2S.WarpCommandRequest, async () => {
        const { ok } = await stay.attempt({ type: 'home' });
        if (ok) stay.notice('Every warp leads home here. Stand still for ten seconds.');
      }),
    ],
    show({ fresh }) {
      if (fresh) asked = null;
      if (asked && !asked.trying) void tryGate(asked);
    },
  };
}
