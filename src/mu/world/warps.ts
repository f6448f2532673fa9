import { nearestLink } from '../../features/travel/typed.ts';
import { ticks } from '../../kernel/time.ts';
import { travelGraphOf } from '../../nav/travel-graph.ts';
import { Rejection } from '../../protocol/typed/words.ts';
import { on, type Translator, type WorldContext } from '../session/world-context.ts';
import { C2S } from '../wire/packets.ts';

/** A client asks as it steps onto a gate, which its character may reach a little later. */
const LONGEST_LAG = ticks(2);

function linkNear(world: WorldContext): string | null {
  try {
    return nearestLink(world);
  } catch (error) {
    if (error instanceof Rejection) return null;
    throw error;
  }
}

/** In Zen: a taxi's fare, or the fee of the hunting ground. */
function priceOf({ content, view: { map, siege } }: WorldContext, link: string): number {
  const crossing = travelGraphOf(content).crossing(map, link);
  if (crossing?.link.kind === 'taxi') return crossing.link.fare;
  const hasFee = siege?.huntOpen && !siege.exempt && crossing?.to.map.id === content.siege?.huntingGround;
  return hasFee ? siege.taxes.hunt : 0;
}

/** A gate stands for the nearest portal, and the warp menu for the way home. */
export function warps(world: WorldContext): Translator {
  let asked: { until: number; trying: boolean } | null = null;

  async function tryGate(request: NonNullable<typeof asked>): Promise<void> {
    const link = linkNear(world);
    const isLast = world.engine.tick >= request.until;
    request.trying = true;
    // A gate is free in MU, so the player has been shown no price.
    const price = link === null ? 0 : priceOf(world, link);
    if (price > 0 && isLast) world.notice(`The nearest way out costs ${price} Zen. Type /travel to pay and take it.`);
    const attempt =
      link === null || price > 0 ? null : await world[isLast ? 'attempt' : 'attemptQuietly']({ type: 'travel', link });
    request.trying = false;
    if (asked !== request || attempt?.ok || !isLast) return;
    // The client stands frozen until it is told where it is.
    asked = null;
    world.relocate();
  }

  return {
    handlers: [
      on(C2S.EnterGateRequest, () => {
        asked ??= { until: world.engine.tick + LONGEST_LAG, trying: false };
      }),
      on(C2S.WarpCommandRequest, async () => {
        const { ok } = await world.attempt({ type: 'home' });
        if (ok) world.notice('Every warp leads home here. Stand still for ten seconds.');
      }),
    ],
    show({ fresh }) {
      if (fresh) asked = null;
      if (asked && !asked.trying) void tryGate(asked);
    },
  };
}
