import type { JSX } from 'preact';
import type { Ability } from '../../../src/content/schema/classes.ts';
import { seconds } from '../../../src/kernel/time.ts';
import { SHARED_COOLDOWN } from '../../../src/rules/abilities.ts';
import { experienceToLeave } from '../../../src/rules/levels.ts';
import type { Combat } from '../actions/combat.ts';
import { type HotbarSlot, hotbarOf, waitOf } from '../actions/hotbar.ts';
import { EFFECTS } from '../scene/effects/visuals.ts';
import { TEXT } from '../text/text.ts';
import { Icon } from '../widgets/icon.tsx';
import { ItemTip } from '../widgets/items/item-tip.tsx';
import { Meter } from '../widgets/meter.tsx';
import { useTip } from '../widgets/tooltip.tsx';
import type { World } from '../world/world.ts';
import { Drawers } from './drawers.tsx';

const EMPTY_ICONS = { potion: 'health-potion', food: 'bread', drink: 'waterskin' } as const;

function AbilityTip({ ability, level }: { ability: Ability; level: number }): JSX.Element {
  const facts = [
    ability.mana > 0 && TEXT.ability.mana(ability.mana),
    ability.range > 0 && TEXT.ability.range(ability.range),
    TEXT.ability.cast(ability.castSeconds),
    ability.cooldownSeconds > 0 && TEXT.ability.cooldown(ability.cooldownSeconds),
  ];
  return (
    <>
      <h3>{ability.name}</h3>
      <p class="dim">{facts.filter(Boolean).join(' · ')}</p>
      <p>{ability.description}</p>
      {ability.level > level && <p class="bad">{TEXT.needsLevel(ability.level)}</p>}
    </>
  );
}

/** Only this part follows the clock. */
function Cooldown({ world, slot }: { world: World; slot: HotbarSlot }): JSX.Element | null {
  const { left, share } = waitOf(slot, world.self.value, world.tick.value);
  if (left === 0) return null;
  return (
    <span class="cooldown" style={{ '--left': `${share}turn` }}>
      {left > SHARED_COOLDOWN && Math.ceil(seconds(left))}
    </span>
  );
}

function SlotButton({
  world,
  slot,
  index,
  combat,
}: {
  world: World;
  slot: HotbarSlot;
  index: number;
  combat: Combat;
}): JSX.Element {
  const { level } = world.me.value;
  const tip = useTip(() => {
    if (slot.kind === 'ability') return <AbilityTip ability={slot.ability} level={level} />;
    return slot.item ? <ItemTip world={world} item={slot.item} /> : <p>{TEXT.item.noneCarried}</p>;
  });
  const { name, icon } =
    slot.kind === 'ability'
      ? slot.ability
      : (slot.item ?? { name: TEXT.item.kinds[slot.kind], icon: EMPTY_ICONS[slot.kind] });
  const locked = slot.kind === 'ability' ? slot.ability.level > level : slot.count === 0;
  const glow = slot.kind === 'ability' ? EFFECTS[slot.ability.visual].colour : '#b07ce8';
  const drained = slot.kind === 'ability' && slot.ability.mana > world.self.value.mana;
  return (
    <button
      type="button"
      class={`slot ${locked ? 'locked' : ''} ${drained ? 'drained' : ''}`}
      style={{ '--glow': locked ? 'transparent' : glow }}
      aria-label={name}
      aria-keyshortcuts={index < 10 ? String((index + 1) % 10) : undefined}
      onClick={() => combat.useSlot(index)}
      {...tip}
    >
      <Icon name={icon} />
      <Cooldown world={world} slot={slot} />
      {index < 10 && <kbd>{(index + 1) % 10}</kbd>}
      {slot.kind !== 'ability' && <span class="count">{slot.count}</span>}
    </button>
  );
}

export function ActionBar({ world, combat }: { world: World; combat: Combat }): JSX.Element {
  const { experience, bag } = world.self.value;
  const me = world.me.value;
  const needed = experienceToLeave(me.level);
  const tip = useTip(() => `${TEXT.hud.experience}: ${TEXT.outOf(experience, needed)}`);
  return (
    <>
      <Drawers />
      <section class="panel action-bar" aria-label={TEXT.hud.actions}>
        <div class="slots">
          {hotbarOf(world.codex, me, bag).map((slot, index) => (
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
