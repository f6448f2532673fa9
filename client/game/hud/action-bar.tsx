import type { JSX } from 'preact';
import { experienceToLeave } from '../../../src/rules/levels.ts';
import type { Combat } from '../actions/combat.ts';
import { hotbarOf } from '../actions/hotbar.ts';
import { TEXT } from '../text/text.ts';
import { Meter } from '../widgets/meter.tsx';
import { useTip } from '../widgets/tooltip.tsx';
import type { World } from '../world/world.ts';
import { Drawers } from './drawers.tsx';
import { SlotButton } from './slot-button.tsx';

export function ActionBar({ world, combat }: { world: World; combat: Combat }): JSX.Element {
  const { experience } = world.self.value;
  const me = world.me.value;
  const needed = experienceToLeave(me.level);
  const tip = useTip(() => `${TEXT.hud.experience}: ${TEXT.outOf(experience, needed)}`);
  return (
    <>
      <Drawers />
      <section class="panel action-bar" aria-label={TEXT.hud.actions}>
        <div class="slots">
          {hotbarOf(world).map((slot, index) => (
            <SlotButton
              key={slot.kind === 'ability' ? slot.ability.id : slot.kind}
              world={world}
              slot={slot}
              index={index}
              combat={combat}
            />
          ))}
        </div>
        <div {...tip}>
          <Meter kind="experience" label={TEXT.hud.experience} value={experience} most={needed} />
        </div>
      </section>
    </>
  );
}
