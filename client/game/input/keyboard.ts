import { distance } from '../../../src/kernel/geometry.ts';
import { TEXT } from '../text/text.ts';
import { enterHud, moveFocus, returnToWindow, watchInput } from './focus.ts';
import type { Controls } from '../game.ts';
import { headingOf, STEERING_KEYS } from '../movement/steering.ts';
import { WINDOW_KEYS, WINDOW_NAMES } from '../windows/windows.ts';

export const FLIGHT_KEY = 'G';
const BESIDE_PLAYER = 40;

export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
}

/** The nearest other character, or the next one out from the selected. */
function selectNextCharacter({ world, combat }: Controls): void {
  const me = world.me.value;
  const others = [...world.entities.values()]
    .filter(({ kind, id }) => kind === 'character' && id !== me.id)
    .sort((a, b) => distance(me, a) - distance(me, b));
  const next = others[(others.findIndex(({ id }) => id === combat.target.value?.id) + 1) % others.length];
  if (next) combat.select(next.id);
}

function openTargetMenu({ world, combat, windows }: Controls): void {
  const target = combat.target.value;
  const { name } = target?.kind === 'character' ? target : world.me.value;
  windows.openMenu(name, { x: innerWidth / 2 + BESIDE_PLAYER, y: innerHeight / 3 });
}

/** Returns whether the key meant anything. */
function press(event: KeyboardEvent, controls: Controls): boolean {
  const { combat, dealings, journal, legs, windows } = controls;
  const digit = /^Digit(\d)$/.exec(event.code)?.[1];
  const letter = event.key.toUpperCase();
  const windowName = WINDOW_NAMES.find((name) => WINDOW_KEYS[name] === letter);
  if (event.key === 'Tab') {
    // Once the focus is among the buttons, Tab belongs to the browser.
    if (event.target !== document.body || returnToWindow()) return false;
    if (event.shiftKey) enterHud();
    else combat.selectNextFoe();
  } else if (event.key === 'Escape') {
    if (!windows.closeAll()) combat.standDown();
  } else if (digit && event.key !== '/') combat.useSlot((Number(digit) + 9) % 10);
  else if (windowName) windows.toggle(windowName);
  else if (letter === 'R') combat.attack();
  else if (letter === 'T') selectNextCharacter(controls);
  else if (letter === 'X') openTargetMenu(controls);
  else if (letter === FLIGHT_KEY) legs.mountOrLand();
  else if (letter === 'F') dealings.useNearest() || journal.warn(TEXT.hud.nothingNear);
  else return false;
  return true;
}

/** Listens until `signal` aborts. */
export function listenToKeys(controls: Controls, signal: AbortSignal): void {
  const held = new Set<string>();
  const steer = (): void => controls.legs.steer(headingOf(held));

  const onDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape' && event.target instanceof HTMLElement) event.target.blur();
    if (isTyping(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (moveFocus(event)) {
      event.preventDefault();
    } else if (STEERING_KEYS.has(event.code)) {
      event.preventDefault();
      held.add(event.code);
      steer();
    } else if (!event.repeat && press(event, controls)) {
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
