// Where the keyboard's focus goes when windows and menus come and go.
import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

const CONTROLS = ':is(button, input, select, summary, a[href]):not(:disabled, [tabindex="-1"])';
const GROUPS = '[role="menu"], [role="dialog"], [role="alertdialog"], nav, .party, .panel:not(button)';
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

let byKeyboard = false;
/** Where the last key was pressed, which is remembered since a button may vanish with the focus. */
let lastWindow: HTMLElement | null = null;

/** Notes, until `signal` aborts, whether the player last used a key or a pointer. */
export function watchInput(signal: AbortSignal): void {
  const note = ({ type, target }: Event): void => {
    byKeyboard = type === 'keydown';
    if (!byKeyboard) lastWindow = null;
    else if (target instanceof HTMLButtonElement) lastWindow = target.closest('[role="dialog"]');
  };
  for (const type of ['keydown', 'pointerdown']) addEventListener(type, note, { signal, capture: true });
}

/** Whether no control has the focus, so that Enter is free to open the chat. */
export function isOnWorld({ target }: Event): boolean {
  return target === document.body || (target instanceof Element && target.matches('[role="dialog"]'));
}

function controlsIn(group: Element): HTMLElement[] {
  return [...group.querySelectorAll<HTMLElement>(CONTROLS)].filter((control) => control.getClientRects().length > 0);
}

/** What a key opened takes the focus, and hands it back when it closes. A menu starts at its first item. */
export function useFocusWithin(panel: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const [element, opener] = [panel.current, document.activeElement];
    if (!element) return;
    // What opens by itself must not interrupt a line of chat.
    if (byKeyboard && !(opener instanceof HTMLInputElement))
      (element.matches('[role="menu"]') ? controlsIn(element)[0] : element)?.focus();
    return () => {
      const { activeElement } = document;
      const hadFocus = activeElement === document.body || element.contains(activeElement);
      if (byKeyboard && hadFocus && opener instanceof HTMLElement && !(opener instanceof HTMLInputElement))
        opener.focus();
    };
  }, []);
}

/** On a button, the arrows move through its panel. Returns whether they did. */
export function moveFocus({ key, target }: KeyboardEvent): boolean {
  const step = STEPS[key];
  if (!step || !(target instanceof HTMLButtonElement)) return false;
  const group = target.closest(GROUPS);
  const controls = group ? controlsIn(group) : [];
  controls.at((controls.indexOf(target) + step) % controls.length)?.focus();
  return true;
}

/** Returns whether there is a window that lost the focus with one of its buttons. */
export function returnToWindow(): boolean {
  if (!lastWindow?.isConnected) return false;
  lastWindow.focus();
  return true;
}

/** The way from the world to the buttons: a question if one waits, or else a window, or else the menu. */
export function enterHud(): void {
  const groups = ['[role="alertdialog"]', '[role="menu"]', '[role="dialog"]', '.hud nav', '.hud'];
  const controls = groups.flatMap((group) => [...document.querySelectorAll(group)].flatMap(controlsIn));
  controls[0]?.focus();
}

export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
}
