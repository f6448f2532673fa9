import { isWartime } from '../../features/siege/rules/sides.ts';
import { ticks } from '../../kernel/time.ts';
import type { FittingView } from '../../protocol/views.ts';
import type { Translator, WorldContext } from '../session/world-context.ts';
import { S2C } from '../wire/packets.ts';
import { fittingKindOf } from './codes.ts';

const WINDOWS = { senior: 12, guardsman: 13 };
const OFFER_TICKS = ticks(20);

/** Talking to the Senior, the guardsmen, posterns and portals. */
export function castleNpcs(world: WorldContext): Translator {
  let offer: { guard: number; until: number } | null = null;

  /** The client's window for a guardsman has no button for his passage, so a second word with him takes it. */
  function isTakingOffer({ id, active }: FittingView): boolean {
    const { tick } = world.engine;
    const takes = active && offer?.guard === id && tick < offer.until;
    const offers = active && !takes && world.view.siege !== null && isWartime(world.view.siege.state);
    offer = offers ? { guard: id, until: tick + OFFER_TICKS } : null;
    if (offers) world.notice('Talk to him again to be taken into the castle.');
    return takes;
  }

  return {
    handlers: [],
    async talk(entity) {
      if (entity.kind !== 'fitting') return false;
      if (entity.look === 'steward') world.send(S2C.NpcWindowResponse, { window: WINDOWS.senior });
      else if (entity.look === 'guard' && !isTakingOffer(entity))
        world.send(S2C.NpcWindowResponse, { window: WINDOWS.guardsman });
      else if (fittingKindOf(world, entity)?.behaviour === 'passage')
        await world.attempt({ type: 'operate', target: entity.id });
      else return false;
      return true;
    },
  };
}
