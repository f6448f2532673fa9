import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../../src/kernel/geometry.ts';
import type { Emote } from '../../../src/protocol/commands.ts';
import { EMOTES } from '../../../src/protocol/commands.ts';
import type { MenuItem } from '../feature.ts';
import { inOrder } from '../feature.ts';
import type { Game } from '../game.ts';
import { useFocusWithin } from '../input/focus.ts';
import { TEXT } from '../text/text.ts';
import type { Windows } from '../windows/windows.ts';

const GAP = 8;
/** A handler that opens the menu at the pointer, or under the button if a key pressed it. */
export function menuOpener(windows: Windows, name: string): (event: MouseEvent) => void {
  return (event) => {
    event.preventDefault();
    const byKey = event.x === 0 && event.y === 0;
    const box = byKey && event.target instanceof Element ? event.target.getBoundingClientRect() : null;
    windows.openMenu(name, box ? { x: box.left, y: box.bottom } : event);
  };
}

function coreItems({ world, windows, combat, commands }: Game, name: string): (MenuItem | false)[] {
  if (name === world.me.value.name) return [];
  const seen = world.characterNamed(name);
  const inspect = (id: number): void => {
    // The server tells of the gear of whoever is selected.
    combat.select(id);
    windows.inspected.value = id;
  };
  const showCard = (): void => {
    windows.other.value = null;
    windows.card.value = name;
  };
  return [
    seen !== undefined && { order: 10, label: TEXT.menu.inspect, act: () => inspect(seen.id) },
    { order: 20, label: TEXT.menu.card, act: showCard },
    { order: 30, label: TEXT.menu.report, small: true, act: () => void commands.report(name) },
  ];
}

interface Props {
  game: Game;
  name: string;
  at: Point;
  onClose: () => void;
}

export function CharacterMenu({ game, name, at, onClose }: Props): JSX.Element {
  const { features, world, commands } = game;
  const panel = useRef<HTMLDivElement>(null);
  const seen = world.characterNamed(name);
  const offered = [
    ...coreItems(game, name),
    ...features.flatMap(({ characterMenu }) => characterMenu?.(game, name) ?? []),
  ];
  const items = inOrder(offered.filter((each) => each !== false));
  const small = items.filter((each) => each.small);
  const sendEmote = (emote: Emote): void =>
    void commands.send({ type: 'emote', emote, target: seen && name !== world.me.value.name ? seen.id : null });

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
      {items.filter((each) => !each.small).map(({ label, act }) => item(label, act))}
      {small.length > 0 && <div class="contacts">{small.map(({ label, act }) => item(label, act))}</div>}
      {seen && <div class="gestures">{EMOTES.map((emote) => item(TEXT.emotes[emote][0], () => sendEmote(emote)))}</div>}
    </div>
  );
}
