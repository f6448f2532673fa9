import { distance } from '../../../src/kernel/geometry.ts';
import { interactWithNearest } from '../actions/interaction.ts';
import { lastAnswer } from '../feature.ts';
import type { Game } from '../game.ts';
import { headingOf, STEERING_KEYS } from '../movement/steering.ts';
import { TEXT } from '../text/text.ts';
import { menuWindowsOf } from '../windows/menu-windows.ts';
import { enterHud, isTyping, moveFocus, returnToWindow, watchInput } from './focus.ts';
import { slotOfKey } from './slot-keys.ts';

const BESIDE_PLAYER = 40;

/** The nearest other character, or the next one out from the selected. */
function selectNextCharacter({ world, combat }: Game): void {
  const me = world.me.value;
  const others = [...world.entities.values()]
    .filter(({ kind, id }) => kind === 'character' && id !== me.id)
    .sort((a, b) => distance(me, a) - distance(me, b));
  const next = others[(others.findIndex(({ id }) => id === combat.target.value?.id) + 1) % others.length];
  if (next) combat.select(next.id);
}

function openTargetMenu({ world, combat, windows }: Game): void {
  const target = combat.target.value;
  const { name } = target?.kind === 'character' ? target : world.me.value;
  windows.openMenu(name, { x: innerWidth / 2 + BESIDE_PLAYER, y: innerHeight / 3 });
}

/** Returns whether the key meant anything. */
function press(event: KeyboardEvent, game: Game): boolean {
  const { combat, features, messages, windows } = game;
  const slot = slotOfKey(event);
  const letter = event.key.toUpperCase();
  const opened = menuWindowsOf(game).find(({ key }) => key === letter);
  const action = lastAnswer(features, ({ keys }) => keys?.[letter]);
  if (event.key === 'Tab') {
    // Once the focus is among the buttons, Tab belongs to the browser.
    if (event.target !== document.body || returnToWindow()) return false;
    if (event.shiftKey) enterHud();
    else combat.selectNextFoe();
  } else if (event.key === 'Escape') {
    if (!windows.closeAll()) combat.stopAndDeselect();
  } else if (slot >= 0 && event.key !== '/') combat.useSlot(slot);
  else if (opened) windows.toggle(opened.id);
  else if (letter === 'R') combat.attack();
  else if (letter === 'T') selectNextCharacter(game);
  else if (letter === 'X') openTargetMenu(game);
  else if (action) action(game);
  else if (letter === 'F') interactWithNearest(game) || messages.warn(TEXT.hud.nothingNear);
  else return false;
  return true;
}

/** Listens until `signal` aborts. */
export function listenToKeys(game: Game, signal: AbortSignal): void {
  const held = new Set<string>();
  const steer = (): void => game.movement.steer(headingOf(held));

  const onDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape' && event.target instanceof HTMLElement) event.target.blur();
    if (isTyping(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (moveFocus(event)) {
      event.preventDefault();
    } else if (STEERING_KEYS.has(event.code)) {
      event.preventDefault();
      held.add(event.code);
      steer();
    } else if (!event.repeat && press(event, game)) {
      event.preventDefault();
    }
  };
  const onUp = (event: KeyboardEvent): void => {
    if (held.delete(event.code)) steer();
  };
  const onBlur = (): void => {
    held.clear();
    steer();
  };
  watchInput(signal);
  addEventListener('keydown', onDown, { signal });
  addEventListener('keyup', onUp, { signal });
  addEventListener('blur', onBlur, { signal });
}
