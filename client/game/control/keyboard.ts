import { TEXT } from '../text.ts';
import type { Controls } from './controls.ts';
import { headingOf, STEERING_KEYS } from './steering.ts';
import { WINDOW_KEYS, WINDOW_NAMES } from './windows.ts';

export const FLIGHT_KEY = 'G';

export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
}

/** Returns whether the key meant anything. */
function press(event: KeyboardEvent, { combat, dealings, journal, legs, windows }: Controls): boolean {
  const digit = /^Digit(\d)$/.exec(event.code)?.[1];
  const letter = event.key.toUpperCase();
  const windowName = WINDOW_NAMES.find((name) => WINDOW_KEYS[name] === letter);
  if (event.key === 'Tab') {
    // Once the focus is among the buttons, Tab belongs to the browser.
    if (event.shiftKey || event.target !== document.body) return false;
    combat.selectNextFoe();
  } else if (event.key === 'Escape') {
    if (!windows.closeAll()) combat.standDown();
  } else if (digit && event.key !== '/') combat.useSlot((Number(digit) + 9) % 10);
  else if (windowName) windows.toggle(windowName);
  else if (letter === 'R') combat.attack();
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
    if (STEERING_KEYS.has(event.code)) {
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
  addEventListener('keydown', onDown, { signal });
  addEventListener('keyup', onUp, { signal });
  addEventListener('blur', onBlur, { signal });
}
