import type { JSX } from 'preact';
import type { HudPart, MenuWindow } from '../feature.ts';
import type { Game } from '../game.ts';
import { HintPanel } from '../hints/hint-panel.tsx';
import { Minimap } from '../map/minimap.tsx';
import type { MessageLog } from '../messages/message-log.ts';
import { Tooltip } from '../widgets/tooltip.tsx';
import { BotCardWindow } from '../windows/bot-card.tsx';
import { Inspection } from '../windows/inspection.tsx';
import { menuWindowsOf } from '../windows/menu-windows.ts';
import { Vendor } from '../windows/vendor.tsx';
import { ActionBar } from './action-bar.tsx';
import { BossBar } from './boss-bar.tsx';
import { CastBar } from './cast-bar.tsx';
import { CharacterMenu } from './character-menu.tsx';
import { ConfirmationDialog } from './confirmation-dialog.tsx';
import { Death } from './death.tsx';
import { Menu } from './menu.tsx';
import { Parts, partsIn } from './parts.tsx';
import { PlayerFrame, TargetFrame } from './unit-frames.tsx';

function Notice({ messages }: { messages: MessageLog }): JSX.Element {
  const banner = messages.banner.value;
  return (
    <>
      {banner && (
        <p key={banner} class="banner" aria-hidden="true">
          {banner}
        </p>
      )}
      <p class="notice" role="status">
        {messages.notice.value}
      </p>
    </>
  );
}

/** A clicked button must not keep the focus, or Tab, Space and Enter would go to it instead of to the game. */
function keepFocusOnWorld(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest('button')) event.preventDefault();
}

const PANELS: HudPart[] = [
  { order: 10, View: Minimap },
  { order: 20, View: Trackers },
  { order: 30, View: CastBar },
  { order: 40, View: ActionBar },
  { order: 50, View: Menu },
];
const DOCK: HudPart[] = [{ order: 10, View: Vendor }];
const PROMPTS: HudPart[] = [
  { order: 10, View: BossBar },
  { order: 20, View: Death },
  { order: 30, View: HintPanel },
  { order: 40, View: Notice },
];

function Trackers(game: Game): JSX.Element {
  return (
    <div class="trackers">
      <Parts parts={partsIn(game, (hud) => hud.trackers)} props={game} />
    </div>
  );
}

export function Hud(game: Game): JSX.Element {
  const { world, windows, baker, ask, confirmations } = game;
  const menu = windows.menu.value;
  const inspected = windows.inspected.value;
  const card = windows.card.value;
  const open = menuWindowsOf(game).filter(({ id }) => windows.isOpen(id));
  const show = ({ id, View }: MenuWindow): JSX.Element => <View key={id} {...game} onClose={() => windows.close(id)} />;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only overhears the buttons inside it.
    <div class="hud" onMouseDown={keepFocusOnWorld}>
      <div class="frames">
        <PlayerFrame {...game} />
        <TargetFrame {...game} />
      </div>
      <Parts parts={partsIn(game, (hud) => hud.panels, PANELS)} props={game} />
      <div class="dock">
        <Parts parts={partsIn(game, (hud) => hud.dock, DOCK)} props={game} />
        {inspected !== null && (
          <Inspection
            key={inspected}
            world={world}
            baker={baker}
            id={inspected}
            onClose={() => {
              windows.inspected.value = null;
            }}
          />
        )}
        {card !== null && !windows.other.value && (
          <BotCardWindow
            key={card}
            world={world}
            baker={baker}
            ask={ask}
            name={card}
            onClose={() => {
              windows.card.value = null;
            }}
          />
        )}
        {open.filter(({ wide }) => !wide).map(show)}
      </div>
      {open.filter(({ wide }) => wide).map(show)}
      <div class="prompts">
        <Parts parts={partsIn(game, (hud) => hud.prompts, PROMPTS)} props={game} />
      </div>
      {menu && (
        <CharacterMenu
          game={game}
          {...menu}
          onClose={() => {
            windows.menu.value = null;
          }}
        />
      )}
      <ConfirmationDialog confirmations={confirmations} />
      <Tooltip />
    </div>
  );
}
