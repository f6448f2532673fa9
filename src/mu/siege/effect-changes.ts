import { entitiesInScope } from '../guild/lookup.ts';
import type { Translator, WorldContext } from '../session/world-context.ts';
import { S2C } from '../wire/packets.ts';
import { effectsOf } from '../world/effects.ts';

/** Tells of effects that begin or end on what the client has been shown. */
export function effectChanges(world: WorldContext): Translator {
  let shown = new Map<number, number[]>();

  function tell(entity: number, these: number[], except: number[], isActive: boolean): void {
    for (const effectId of these.filter((effect) => !except.includes(effect)))
      world.send(S2C.MagicEffectStatus, { isActive, playerId: world.objects.of(entity), effectId });
  }

  return {
    handlers: [],
    appeared(entities) {
      for (const entity of entities) shown.set(entity.id, effectsOf(entity));
    },
    show() {
      const before = shown;
      shown = new Map();
      for (const entity of entitiesInScope(world)) {
        const was = before.get(entity.id);
        if (!was) continue;
        const now = effectsOf(entity);
        tell(entity.id, was, now, false);
        tell(entity.id, now, was, true);
        shown.set(entity.id, now);
      }
    },
  };
}
