import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { BARTER_RANGE } from '../../../src/features/trade/protocol.ts';
import type { Point } from '../../../src/kernel/geometry.ts';
import { EMOTES } from '../../../src/protocol/commands.ts';
import { choicesAbout } from '../control/choices.ts';
import type { Controls } from '../game.ts';
import type { Windows } from '../windows/windows.ts';
import { GUILD_TEXT } from '../features/guilds/text.ts';
import { PEOPLE_TEXT } from '../people-text.ts';
import { SOCIAL_TEXT } from '../features/parties/text.ts';
import { TEXT } from '../text/text.ts';
import { useFocusWithin } from '../input/focus.ts';
import type { World } from '../world/world.ts';

const GAP = 8;
const SAYS = PEOPLE_TEXT.menu;

/** A handler that opens the menu at the pointer, or under the button if a key pressed it. */
export function menuOpener(windows: Windows, name: string): (event: MouseEvent) => void {
  return (event) => {
    event.preventDefault();
    const byKey = event.x === 0 && event.y === 0;
    const box = byKey && event.target instanceof Element ? event.target.getBoundingClientRect() : null;
    windows.openMenu(name, box ? { x: box.left, y: box.bottom } : event);
  };
}

interface Props {
  world: World;
  controls: Controls;
  name: string;
  at: Point;
  onClose: () => void;
}

export function CharacterMenu({ world, controls, name, at, onClose }: Props): JSX.Element {
  const { company, orders, legs, windows } = controls;
  const panel = useRef<HTMLDivElement>(null);
  const seen = world.characterNamed(name);
  const guild = world.guild.value;
  const recruitable =
    guild && guild.rank !== 'member' && !seen?.guild && !guild.members.some((member) => member.name === name);
  const me = world.me.value;
  const isOther = name !== me.name;
  const { friends, ignored } = world.contacts.value;
  const [isFriend, isIgnored] = [friends.some((friend) => friend.name === name), ignored.includes(name)];
  const trade = (target: number): void =>
    legs.run({
      place: () => world.entities.get(target) ?? null,
      range: BARTER_RANGE / 2,
      onArrival: () => void orders.give({ type: 'barter', target }),
    });
  const showCard = (): void => {
    windows.other.value = null;
    windows.card.value = name;
  };

  useFocusWithin(panel);
  useLayoutEffect(() => {
    const menu = panel.current;
    if (!menu) return;
    menu.style.left = `${Math.max(0, Math.min(at.x + GAP, innerWidth - menu.offsetWidth - GAP))}px`;
    menu.style.top = `${Math.max(0, Math.min(at.y + GAP, innerHeight - menu.offsetHeight - GAP))}px`;
    const onPress = (event: PointerEvent): void => {
      if (event.target instanceof Node && menu.contains(event.target)) return;
      onClose();
      // A click on the world that dismisses the menu must not also send the character there.
      if (event.button === 0 && event.target instanceof HTMLCanvasElement) event.stopPropagation();
    };
    addEventListener('pointerdown', onPress, true);
    return () => removeEventListener('pointerdown', onPress, true);
  }, [at]);

  const item = (label: string, act: () => void): JSX.Element => (
    <button
      key={label}
      type="button"
      role="menuitem"
      onClick={() => {
        onClose();
        act();
      }}
    >
      {label}
    </button>
  );
  return (
    <div
      ref={panel}
      class="panel character-menu"
      role="menu"
      aria-label={name}
      onContextMenu={(event) => event.preventDefault()}
    >
      <h3>{name}</h3>
      {choicesAbout(name, seen, world.me.value, world.self.value).map((choice) =>
        item(SOCIAL_TEXT.menu.choices[choice], () => company.choose(choice, name)),
      )}
      {isOther && seen?.faction === me.faction && seen.life === 'alive' && item(SAYS.trade, () => trade(seen.id))}
      {isOther && item(SAYS.card, showCard)}
      {recruitable && item(GUILD_TEXT.members.inviteToGuild, () => void orders.give({ type: 'guild-invite', name }))}
      {isOther && (
        <div class="contacts">
          {item(
            isFriend ? SAYS.unfriend : SAYS.befriend,
            () => void orders.give({ type: 'befriend', name, on: !isFriend }),
          )}
          {item(
            isIgnored ? SAYS.unignore : SAYS.ignore,
            () => void orders.give({ type: 'ignore', name, on: !isIgnored }),
          )}
          {item(SAYS.report, () => void orders.report(name))}
        </div>
      )}
      {seen && (
        <div class="gestures">
          {EMOTES.map((emote) => item(TEXT.emotes[emote][0], () => company.gesture(emote, name)))}
        </div>
      )}
    </div>
  );
}
