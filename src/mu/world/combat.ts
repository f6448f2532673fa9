import { on, type Translator, type WorldContext } from '../session/world-context.ts';
import { EXTENDED_S2C } from '../wire/packets/extended.ts';
import { C2S, S2C } from '../wire/packets.ts';

const MOST_DAMAGE_IN_A_PACKET = 0xffff;
/** MuMain draws a target's health bar from a number up to this. */
const FULL_HEALTH = 250;
const DAMAGE_KIND = { normal: 0, critical: 3 };

/** A client asks for each blow. The first starts an attack, which goes on at the weapon's own pace. */
export function combat(world: WorldContext): Translator {
  const hit = on(C2S.HitRequest, ({ targetId }) => {
    const target = world.entity(targetId)?.id;
    const isOn = world.view.self.attacking && world.self.target === target;
    if (target !== undefined && !isOn) void world.attempt({ type: 'attack', target });
  });
  return {
    handlers: [hit],
    show({ cues, view: { self, entities } }) {
      for (const cue of cues) {
        if (cue.type !== 'damage' || (cue.source !== self.id && cue.target !== self.id)) continue;
        const kind = cue.critical ? DAMAGE_KIND.critical : DAMAGE_KIND.normal;
        const objectId = world.objects.of(cue.target);
        if (world.dialect.isExtended) {
          const target = entities.find(({ id }) => id === cue.target);
          const healthStatus =
            target && 'health' in target ? Math.ceil((FULL_HEALTH * target.health) / target.maxHealth) : undefined;
          world.send(EXTENDED_S2C.ObjectHit, { objectId, healthDamage: cue.amount, kind, healthStatus });
          continue;
        }
        let left = cue.amount;
        do {
          const healthDamage = Math.min(left, MOST_DAMAGE_IN_A_PACKET);
          world.send(S2C.ObjectHit, { objectId, healthDamage, kind });
          left -= healthDamage;
        } while (left > 0);
      }
    },
  };
}
