import type { JSX } from 'preact';
import { TICKS_PER_SECOND } from '../../../../src/kernel/time.ts';
import { HOME_COOLDOWN_KEY } from '../../../../src/rules/abilities.ts';
import type { CommandSender } from '../../actions/command-sender.ts';
import type { Movement } from '../../movement/movement.ts';
import { MenuButton } from '../../widgets/menu-button.tsx';
import type { World } from '../../world/world.ts';
import { TRAVEL_TEXT } from './text.ts';
export function HomeButton({
  world,
  commands,
  movement,
}: {
  world: World;
  commands: CommandSender;
  movement: Movement;
}): JSX.Element {
  const readyAt = world.self.value.cooldowns[HOME_COOLDOWN_KEY];
  const seconds = readyAt ? Math.ceil((readyAt - world.tick.value) / TICKS_PER_SECOND) : 0;
  const wait = seconds > 60 ? `${Math.ceil(seconds / 60)}m` : `${seconds}s`;
  const goHome = (): void => {
    if (seconds <= 0) movement.cancel();
    void commands.send({ type: 'home' });
  };
  return (
    <MenuButton
      icon="house"
      label={seconds > 0 ? TRAVEL_TEXT.home.readyIn(wait) : TRAVEL_TEXT.home.go}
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
