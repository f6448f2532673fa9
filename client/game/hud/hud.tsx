import type { JSX } from 'preact';
import type { Atelier } from '../../art/atelier.ts';
import type { Aides } from '../control/aides.ts';
import type { Controls } from '../game.ts';
import { Tooltip } from '../widgets/tooltip.tsx';
import type { Journal } from '../messages/message-log.ts';
import type { World } from '../world/world.ts';
import { ActionBar } from './action-bar.tsx';
import { Bags } from '../windows/bags.tsx';
import { Barter } from '../features/trade/trade-window.tsx';
import { BossBar } from './boss-bar.tsx';
import { BountyTracker } from '../features/bounties/board.tsx';
import { CastBar } from './cast-bar.tsx';
import { CharacterMenu } from './character-menu.tsx';
import { Chat } from '../features/chat/chat.tsx';
import { Confirmation } from './confirmation.tsx';
import { Crafting } from '../features/crafting/crafting-window.tsx';
import { Death } from './death.tsx';
import { DungeonBrowser } from '../features/instances/dungeon-browser.tsx';
import { Emotes } from '../windows/emotes.tsx';
import { GuildWindow } from '../features/guilds/guild-window.tsx';
import { Help } from '../windows/help.tsx';
import { Hint } from '../hints/hint-panel.tsx';
import { Inspection } from '../windows/inspection.tsx';
import { JoinRequests } from '../features/parties/join-requests.tsx';
import { MapWindow } from '../map/map-window.tsx';
import { Menu } from './menu.tsx';
import { Minimap } from '../map/minimap.tsx';
import { Outing } from '../features/groups/destination-tracker.tsx';
import { PartyFrames } from '../features/parties/party-frames.tsx';
import { Card } from '../windows/bot-card.tsx';
import { PeopleWindow } from '../features/friends/people-window.tsx';
import { Progress } from '../features/instances/progress.tsx';
import { Prompts } from '../widgets/offer-prompt.tsx';
import { GroupFound, LevelQuestion, QueueBadge } from '../features/instances/queue.tsx';
import { SiegeTracker } from '../features/siege/battle/battle-panel.tsx';
import { CastleWindow } from '../features/siege/castle/castle-window.tsx';
import { MachinePanel } from '../features/siege/battle/machine-panel.tsx';
import { SiegeWindow } from '../features/siege/siege-window.tsx';
import { Travel } from '../features/travel/travel-window.tsx';
import { TripTracker } from '../features/travel/trip-tracker.tsx';
import { PlayerFrame, TargetFrame } from './unit-frames.tsx';
import { Vendor } from '../windows/vendor.tsx';

interface Props {
  world: World;
  controls: Controls;
  aides: Aides;
  atelier: Atelier;
}

function Notice({ journal }: { journal: Journal }): JSX.Element {
  const banner = journal.banner.value;
  return (
    <>
      {banner && (
        <p key={banner} class="banner" aria-hidden="true">
          {banner}
        </p>
      )}
      <p class="notice" role="status">
        {journal.notice.value}
      </p>
    </>
  );
}

/** A clicked button must not keep the focus, or Tab, Space and Enter would go to it instead of to the game. */
function keepFocusOnWorld(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest('button')) event.preventDefault();
}

export function Hud({ world, controls, aides, atelier }: Props): JSX.Element {
  const { windows, orders, journal, combat, legs, dealings } = controls;
  const menu = windows.menu.value;
  const inspected = windows.inspected.value;
  const card = windows.card.value;
  const other = windows.other.value;
  const { siegeRules: rules } = world;
  const siege = world.siege.value;
  const close = (): void => {
    windows.other.value = null;
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only overhears the buttons inside it.
    <div class="hud" onMouseDown={keepFocusOnWorld}>
      <div class="frames">
        <PlayerFrame world={world} atelier={atelier} windows={windows} combat={combat} />
        <TargetFrame world={world} atelier={atelier} windows={windows} combat={combat} />
      </div>
      <PartyFrames world={world} atelier={atelier} windows={windows} combat={combat} orders={orders} />
      <Minimap world={world} atelier={atelier} legs={legs} />
      <div class="trackers">
        <Progress controls={controls} />
        <Outing world={world} orders={orders} trip={aides.trip} />
        <QueueBadge world={world} windows={windows} />
        <SiegeTracker world={world} controls={controls} />
        <TripTracker world={world} trip={aides.trip} />
        <BountyTracker world={world} aides={aides} />
      </div>
      <Chat world={world} journal={journal} windows={windows} orders={orders} />
      <CastBar world={world} />
      <MachinePanel world={world} atelier={atelier} orders={orders} />
      <ActionBar world={world} combat={combat} />
      <Menu world={world} windows={windows} orders={orders} legs={legs} guide={aides.guide} />
      <div class="dock">
        <Barter world={world} orders={orders} />
        <Travel world={world} windows={windows} orders={orders} />
        <Vendor world={world} windows={windows} orders={orders} />
        {inspected !== null && (
          <Inspection
            key={inspected}
            world={world}
            atelier={atelier}
            id={inspected}
            onClose={() => {
              windows.inspected.value = null;
            }}
          />
        )}
        {card !== null && !other && (
          <Card
            key={card}
            world={world}
            atelier={atelier}
            ask={aides.ask}
            name={card}
            onClose={() => {
              windows.card.value = null;
            }}
          />
        )}
        {other === 'people' && <PeopleWindow world={world} controls={controls} ask={aides.ask} onClose={close} />}
        {other === 'crafting' && <Crafting world={world} orders={orders} onClose={close} />}
        {other === 'emotes' && <Emotes orders={orders} target={combat.target} onClose={close} />}
        {other === 'dungeons' && <DungeonBrowser world={world} orders={orders} onClose={close} />}
        {other === 'guild' && <GuildWindow world={world} orders={orders} onClose={close} />}
        {other === 'siege' && rules && siege && (
          <SiegeWindow world={world} controls={controls} rules={rules} siege={siege} onClose={close} />
        )}
        {other === 'help' && <Help onClose={close} />}
      </div>
      {windows.bags.value && <Bags world={world} windows={windows} orders={orders} />}
      {other === 'map' && (
        <MapWindow
          world={world}
          atelier={atelier}
          legs={legs}
          dealings={dealings}
          orders={orders}
          trip={aides.trip}
          onClose={close}
        />
      )}
      {other === 'castle' && rules && siege && (
        <CastleWindow world={world} orders={orders} rules={rules} siege={siege} onClose={close} />
      )}
      <div class="prompts">
        <BossBar world={world} onSelect={(id) => combat.select(id)} />
        <GroupFound world={world} />
        <LevelQuestion world={world} orders={controls.orders} />
        <Death world={world} orders={orders} legs={legs} />
        <Prompts world={world} orders={orders} />
        <JoinRequests world={world} orders={orders} />
        <Hint world={world} controls={controls} aides={aides} />
        <Notice journal={journal} />
      </div>
      {menu && (
        <CharacterMenu
          world={world}
          controls={controls}
          {...menu}
          onClose={() => {
            windows.menu.value = null;
          }}
        />
      )}
      <Confirmation confirmations={controls.confirmations} />
      <Tooltip />
    </div>
  );
}
