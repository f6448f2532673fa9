import type { JSX } from 'preact';
import type { HudPart } from '../feature.ts';
import type { Game } from '../game.ts';
import { hintsOf } from '../hints/hints.ts';
import { HINT_TEXT } from '../hints/text.ts';
import { SoundButton } from '../sound/sound-button.tsx';
import { TEXT } from '../text/text.ts';
import { MenuButton } from '../widgets/menu-button.tsx';
import { menuWindowsOf } from '../windows/menu-windows.ts';
import { Parts, partsIn } from './parts.tsx';

function Badge({ count }: { count: number }): JSX.Element | null {
  return count > 0 ? <b class="badge">{count}</b> : null;
}

function WindowButtons(game: Game): JSX.Element {
  const { world, windows } = game;
  return (
    <>
      {menuWindowsOf(game)
        .filter(({ unlisted }) => !unlisted)
        .map(({ id, icon, title, key, badge }) => (
          <MenuButton
            key={id}
            icon={icon}
            label={key ? TEXT.hud.withKey(title(), key) : title()}
            pressed={windows.isOpen(id)}
            onClick={() => windows.toggle(id)}
          >
            <Badge count={badge?.(world) ?? 0} />
          </MenuButton>
        ))}
    </>
  );
}

function HintsButton(game: Game): JSX.Element {
  const hints = hintsOf(game);
  return (
    <MenuButton icon="light-bulb" label={HINT_TEXT.hints} pressed={hints.on.value} onClick={() => hints.toggle()} />
  );
}

function LogOutButton({ commands }: Game): JSX.Element {
  return <MenuButton icon="exit-door" label={TEXT.hud.logOut} onClick={() => void commands.leave()} />;
}

const BUTTONS: HudPart[] = [
  { order: 10, View: WindowButtons },
  { order: 20, View: HintsButton },
  { order: 30, View: SoundButton },
  { order: 40, View: LogOutButton },
];

export function Menu(game: Game): JSX.Element {
  return (
    <nav class="panel menu" aria-label={TEXT.hud.menu}>
      <Parts parts={partsIn(game, (hud) => hud.menu, BUTTONS)} props={game} />
    </nav>
  );
}
