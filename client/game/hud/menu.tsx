import type { ComponentChildren, JSX } from 'preact';
import { hasOpenSky, lackForFlight } from '../../../src/features/flight/rules.ts';
import { TICKS_PER_SECOND } from '../../../src/kernel/time.ts';
import { waterBeside } from '../../../src/nav/grid.ts';
import { HOME_COOLDOWN_KEY } from '../../../src/rules/abilities.ts';
import type { Guide } from '../hints/hints.ts';
import { FLIGHT_KEY } from '../input/keyboard.ts';
import type { Legs } from '../movement/movement.ts';
import type { Orders } from '../actions/command-sender.ts';
import { WINDOW_KEYS, WINDOW_NAMES, type WindowName, type Windows } from '../windows/windows.ts';
import { ERRAND_TEXT } from '../errand-text.ts';
import { GUIDE_TEXT } from '../hints/text.ts';
import { PEOPLE_TEXT } from '../people-text.ts';
import { SoundButton } from '../sound/sound-button.tsx';
import { TEXT } from '../text/text.ts';
import { Icon } from '../widgets/icon.tsx';
import type { IconName } from '../widgets/icon-names.ts';
import { useTip } from '../widgets/tooltip.tsx';
import type { World } from '../world/world.ts';

const WINDOW_ICONS: Record<WindowName, IconName> = {
  bags: 'knapsack',
  crafting: 'anvil',
  emotes: 'hand',
  dungeons: 'dungeon-gate',
  people: 'three-friends',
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
  children?: ComponentChildren;
}

function MenuButton({ icon, label, pressed, onClick, children }: ButtonProps): JSX.Element {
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
      {children}
    </button>
  );
}

function HomeButton({ world, orders, legs }: { world: World; orders: Orders; legs: Legs }): JSX.Element {
  const readyAt = world.self.value.cooldowns[HOME_COOLDOWN_KEY];
  const seconds = readyAt ? Math.ceil((readyAt - world.tick.value) / TICKS_PER_SECOND) : 0;
  const wait = seconds > 60 ? `${Math.ceil(seconds / 60)}m` : `${seconds}s`;
  const goHome = (): void => {
    if (seconds <= 0) legs.forget();
    void orders.give({ type: 'home' });
  };
  return (
    <MenuButton
      icon="house"
      label={seconds > 0 ? ERRAND_TEXT.home.readyIn(wait) : ERRAND_TEXT.home.go}
      onClick={goHome}
    >
      {seconds > 0 && (
        <span class="cooldown" style={{ '--left': '1turn' }}>
          {wait}
        </span>
      )}
    </MenuButton>
  );
}

export function Menu({
  world,
  windows,
  orders,
  legs,
  guide,
}: {
  world: World;
  windows: Windows;
  orders: Orders;
  legs: Legs;
  guide: Guide;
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
          label={TEXT.hud.withKey(name === 'people' ? PEOPLE_TEXT.people.title : TEXT.windows[name], WINDOW_KEYS[name])}
          pressed={windows.isOpen(name)}
          onClick={() => windows.toggle(name)}
        />
      ))}
      <HomeButton world={world} orders={orders} legs={legs} />
      <MenuButton icon="light-bulb" label={GUIDE_TEXT.hints} pressed={guide.on.value} onClick={() => guide.toggle()} />
      <SoundButton />
      <MenuButton icon="exit-door" label={TEXT.hud.logOut} onClick={() => void orders.leave()} />
    </nav>
  );
}
