import type { JSX } from 'preact';
import { waterBeside } from '../../../src/nav/grid.ts';
import { hasOpenSky, lackForFlight } from '../../../src/rules/flight.ts';
import { FLIGHT_KEY } from '../control/keyboard.ts';
import type { Legs } from '../control/legs.ts';
import type { Orders } from '../control/orders.ts';
import { WINDOW_KEYS, WINDOW_NAMES, type WindowName, type Windows } from '../control/windows.ts';
import { TEXT } from '../text.ts';
import { Icon } from '../widgets/icon.tsx';
import type { IconName } from '../widgets/icon-names.ts';
import { useTip } from '../widgets/tooltip.tsx';
import type { World } from '../world/world.ts';

const WINDOW_ICONS: Record<WindowName, IconName> = {
  bags: 'knapsack',
  crafting: 'anvil',
  emotes: 'hand',
  dungeons: 'dungeon-gate',
  guild: 'vertical-banner',
  siege: 'catapult',
  castle: 'castle',
  map: 'treasure-map',
  help: 'help',
};

interface ButtonProps {
  icon: IconName;
  label: string;
  pressed?: boolean;
  onClick: () => void;
}

function MenuButton({ icon, label, pressed, onClick }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="slot"
      aria-label={label}
      aria-pressed={pressed}
      onClick={onClick}
      {...useTip(() => label)}
    >
      <Icon name={icon} />
    </button>
  );
}

export function Menu({
  world,
  windows,
  orders,
  legs,
}: {
  world: World;
  windows: Windows;
  orders: Orders;
  legs: Legs;
}): JSX.Element {
  const me = world.me.value;
  const canFish = !me.riding && waterBeside(world.map.value, me) !== null;
  const flying = me.riding === 'mount';
  const canFly = hasOpenSky(world.map.value) && !lackForFlight(world.codex, { ...world.self.value, level: me.level });
  return (
    <nav class="panel menu" aria-label={TEXT.hud.menu}>
      {canFish && (
        <MenuButton icon="fishing-pole" label={TEXT.hud.fish} onClick={() => void orders.give({ type: 'fish' })} />
      )}
      {(flying || canFly) && (
        <MenuButton
          icon="feathered-wing"
          label={TEXT.hud.withKey(flying ? TEXT.hud.land : TEXT.hud.mount, FLIGHT_KEY)}
          pressed={flying}
          onClick={() => legs.mountOrLand()}
        />
      )}
      {WINDOW_NAMES.filter((name) => world.siegeRules || (name !== 'siege' && name !== 'castle')).map((name) => (
        <MenuButton
          key={name}
          icon={WINDOW_ICONS[name]}
          label={TEXT.hud.withKey(TEXT.windows[name], WINDOW_KEYS[name])}
          pressed={windows.isOpen(name)}
          onClick={() => windows.toggle(name)}
        />
      ))}
      <MenuButton icon="exit-door" label={TEXT.hud.logOut} onClick={() => void orders.leave()} />
    </nav>
  );
}
