import type { JSX } from 'preact';
import { hasOpenSky, lackForFlight } from '../../../../src/features/flight/rules.ts';
import type { Game } from '../../game.ts';
import { TEXT } from '../../text/text.ts';
import { MenuButton } from '../../widgets/menu-button.tsx';
import { FLIGHT_TEXT } from './text.ts';
export const FLIGHT_KEY = 'G';

export function mountOrLand({ world, movement, commands }: Game): void {
  movement.cancel();
  void commands.send({ type: world.me.value.riding === 'mount' ? 'land' : 'mount' });
}

export function FlightButton(game: Game): JSX.Element | null {
  const { me, map, codex, self } = game.world;
  const flying = me.value.riding === 'mount';
  const canFly = hasOpenSky(map.value) && !lackForFlight(codex, { ...self.value, level: me.value.level });
  if (!flying && !canFly) return null;
  return (
    <MenuButton
      icon="feathered-wing"
      label={TEXT.hud.withKey(flying ? FLIGHT_TEXT.land : FLIGHT_TEXT.mount, FLIGHT_KEY)}
      pressed={flying}
      onClick={() => mountOrLand(game)}
    />
  );
}
