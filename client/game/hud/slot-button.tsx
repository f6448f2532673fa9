import type { JSX } from 'preact';
import { entryOf } from '../../../src/content/content.ts';
import type { Ability } from '../../../src/content/schema/classes.ts';
import { seconds } from '../../../src/kernel/time.ts';
import { SHARED_COOLDOWN } from '../../../src/rules/abilities.ts';
import { MAX_MANA } from '../../../src/rules/gear.ts';
import type { Combat } from '../actions/combat.ts';
import { type HotbarSlot, waitOf } from '../actions/hotbar.ts';
import type { Opening } from '../actions/openings.ts';
import { SLOT_KEYS } from '../input/slot-keys.ts';
import { EFFECTS } from '../scene/effects/visuals.ts';
import { TEXT } from '../text/text.ts';
import { AbilityFacts } from '../widgets/ability-facts.tsx';
import { Icon } from '../widgets/icon.tsx';
import { ItemTip } from '../widgets/items/item-tip.tsx';
import { useTip } from '../widgets/tooltip.tsx';
import type { World } from '../world/world.ts';

const EMPTY_ICONS = { potion: 'health-potion', food: 'bread', drink: 'waterskin' } as const;
const SUPPLY_GLOW = '#b07ce8';

interface Props {
  world: World;
  combat: Combat;
  slot: HotbarSlot;
  index: number;
}

type State = Opening | 'locked' | 'drained';

function stateOf({ world, combat, slot }: Props): State {
  const [me, self] = [world.me.value, world.self.value];
  if (slot.kind === 'ability') {
    const { ability } = slot;
    if (ability.level > me.level) return 'locked';
    const opening = combat.openingFor(ability);
    if (opening === 'barred') return opening;
    if (ability.mana > self.mana) return 'drained';
    return opening === 'lit' && waitOf(world, slot).left > SHARED_COOLDOWN ? 'plain' : opening;
  }
  return slot.count === 0 ? 'locked' : 'plain';
}

/** Of food and drink, the one that is needed less. A phone's full bar has no room for it. */
function isSpare({ world: { me, self }, slot }: Props): boolean {
  const isThirstier = self.value.mana / MAX_MANA < me.value.health / me.value.maxHealth;
  return slot.kind === (isThirstier ? 'food' : 'drink');
}

function AbilityTip({ world, ability, state }: { world: World; ability: Ability; state: State }): JSX.Element {
  // A copy that talents have changed does not follow a switch of language.
  const { name, description } = entryOf(world.codex.abilities, ability.id);
  return (
    <>
      <h3>{name}</h3>
      <AbilityFacts ability={ability} />
      <p>{description}</p>
      {state === 'locked' && <p class="bad">{TEXT.needsLevel(ability.level)}</p>}
      {state === 'barred' && <p class="bad">{TEXT.ability.barred}</p>}
      {state === 'lit' && <p class="good">{TEXT.ability.lit}</p>}
    </>
  );
}

function Cooldown({ world, slot }: Pick<Props, 'world' | 'slot'>): JSX.Element | null {
  const { left, share } = waitOf(world, slot);
  if (left === 0) return null;
  return (
    <span class="cooldown" style={{ '--left': `${share}turn` }}>
      {left > SHARED_COOLDOWN && TEXT.hud.timeLeft(seconds(left))}
    </span>
  );
}

export function SlotButton(props: Props): JSX.Element {
  const { world, combat, slot, index } = props;
  const state = stateOf(props);
  const tip = useTip(() => {
    if (slot.kind === 'ability') return <AbilityTip world={world} ability={slot.ability} state={state} />;
    return slot.item ? <ItemTip world={world} item={slot.item} /> : <p>{TEXT.item.noneCarried}</p>;
  });
  const { name, icon } =
    slot.kind === 'ability'
      ? entryOf(world.codex.abilities, slot.ability.id)
      : (slot.item ?? { name: TEXT.item.kinds[slot.kind], icon: EMPTY_ICONS[slot.kind] });
  const glow = slot.kind === 'ability' ? EFFECTS[slot.ability.visual].colour : SUPPLY_GLOW;
  const key = SLOT_KEYS[index];
  return (
    <button
      type="button"
      class={`slot ${state} ${isSpare(props) ? 'spare' : ''}`}
      style={{ '--glow': state === 'locked' || state === 'barred' ? 'transparent' : glow }}
      aria-label={name}
      aria-keyshortcuts={key && `${key.shift ? 'Shift+' : ''}${key.digit}`}
      onClick={() => combat.useSlot(index)}
      {...tip}
    >
      <Icon name={icon} />
      <Cooldown world={world} slot={slot} />
      {key && <kbd>{`${key.shift ? '⇧' : ''}${key.digit}`}</kbd>}
      {slot.kind !== 'ability' && <span class="count">{slot.count}</span>}
    </button>
  );
}
