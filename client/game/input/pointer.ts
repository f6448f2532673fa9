import { distance, type Point } from '../../../src/kernel/geometry.ts';
import type { CharacterView } from '../../../src/protocol/views.ts';
import { type Clickable, interact, isTravelPoint, isUsable } from '../actions/interaction.ts';
import type { Game } from '../game.ts';
import { isFighter, isFoe } from '../world/world.ts';
import { LONG_PRESS } from './long-press.ts';

/** What the pointer needs of the picture. Points are in the page's pixels. */
export interface Viewport {
  canvas: HTMLElement;
  clickableAt: (point: Point) => Clickable | null;
  /** The player's own character, if it is there. */
  playerAt: (point: Point) => CharacterView | null;
  tileAt: (point: Point) => Point;
  hover: (thing: Clickable | null) => void;
  zoom: (steps: number) => void;
}

const LOOK_MS = 100;
/** A press on the ground that lasts longer than this is a hold, and the character follows the pointer. */
const HOLD_MS = 300;
const ZOOM_STEP_MS = 90;
/** Two fingers zoom a step when their distance has grown or shrunk by this factor. */
const PINCH_STEP = 1.2;

interface Press {
  since: number;
  at: Point;
  /** What lifting the pointer does. A finger acts only then, since it may yet rest or be joined by another. */
  onTap: (() => void) | null;
  onLong: (() => void) | null;
}

function cursorFor(thing: Clickable | null): string {
  if (!thing) return 'default';
  return !isTravelPoint(thing) && isFoe(thing) ? 'crosshair' : 'pointer';
}

function click(thing: Clickable, selectOnly: boolean, game: Game): void {
  const { combat } = game;
  if (isTravelPoint(thing) || isUsable(thing)) interact(game, thing);
  else if (isFoe(thing) && !selectOnly) combat.attack(thing);
  else if (isFighter(thing)) combat.select(thing.id);
}

/** Listens until `signal` aborts. */
export function listenToPointer(viewport: Viewport, game: Game, signal: AbortSignal): void {
  const { canvas } = viewport;
  const fingers = new Map<number, Point>();
  let pointer: Point | null = null;
  let hold: { since: number; tile: Point | null } | null = null;
  let press: Press | null = null;
  let pinchSpan = 0;
  let zoomedAt = 0;

  const span = (): number => {
    const [one, other] = fingers.values();
    return one && other ? distance(one, other) : 0;
  };
  const pinch = (): void => {
    const steps = Math.trunc(Math.log(span() / pinchSpan) / Math.log(PINCH_STEP));
    if (steps === 0 || !Number.isFinite(steps)) return;
    pinchSpan = span();
    viewport.zoom(steps);
  };

  const pressAt = (at: Point, { button, pointerType, timeStamp: since }: PointerEvent): void => {
    const byFinger = pointerType === 'touch';
    const thing = viewport.clickableAt(at);
    const subject = thing ?? (byFinger || button !== 0 ? viewport.playerAt(at) : null);
    const tile = viewport.tileAt(at);
    const act = (): void => (thing ? click(thing, false, game) : game.movement.walkTo(tile));
    const ask = (): void => {
      if (thing) click(thing, true, game);
      if (subject?.kind === 'character') game.windows.openMenu(subject.name, at);
    };
    if (subject && button !== 0) {
      ask();
      return;
    }
    if (!subject) hold = { since, tile: byFinger ? null : tile };
    const asks = subject && (byFinger || subject.kind === 'character');
    press = { since, at, onTap: byFinger ? act : null, onLong: asks ? ask : null };
    if (!byFinger) act();
  };
  const endLongPress = (now: number): void => {
    if (!press?.onLong || now - press.since < LONG_PRESS.ms) return;
    press.onLong();
    press = null;
  };

  const onDown = (event: PointerEvent): void => {
    pointer = { x: event.clientX, y: event.clientY };
    if (event.pointerType === 'touch') {
      fingers.set(event.pointerId, pointer);
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    }
    if (fingers.size < 2) {
      pressAt(pointer, event);
    } else {
      pinchSpan = span();
      hold = null;
      press = null;
    }
  };
  const onMove = (event: PointerEvent): void => {
    const at = { x: event.clientX, y: event.clientY };
    if (fingers.has(event.pointerId)) fingers.set(event.pointerId, at);
    else if (event.pointerType === 'touch') return;
    pointer = hold || event.target === canvas ? at : null;
    if (fingers.size > 1) pinch();
    if (!press || distance(press.at, at) <= LONG_PRESS.pixels) return;
    // In a crowd there is no free ground to hold, so a finger that slides off someone walks too.
    if (press.onTap) hold ??= { since: press.since, tile: null };
    press = null;
  };
  const release = (): void => {
    hold = null;
    press = null;
  };
  const onUp = (event: PointerEvent): void => {
    // A thumb may tap a button while the other walks.
    if (event.pointerType === 'touch' && !fingers.delete(event.pointerId)) return;
    if (event.pointerType === 'touch') pointer = null;
    if (event.type === 'pointerup') {
      endLongPress(event.timeStamp);
      press?.onTap?.();
    }
    release();
  };
  const onBlur = (): void => {
    fingers.clear();
    release();
  };
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    if (event.timeStamp - zoomedAt < ZOOM_STEP_MS) return;
    zoomedAt = event.timeStamp;
    viewport.zoom(-Math.sign(event.deltaY));
  };
  // The world moves under a pointer that rests, so events alone would not do.
  const look = (): void => {
    const thing = pointer && !hold ? viewport.clickableAt(pointer) : null;
    viewport.hover(thing);
    canvas.style.cursor = cursorFor(thing);
    endLongPress(performance.now());
    if (!pointer || !hold || performance.now() - hold.since < HOLD_MS) return;
    const tile = viewport.tileAt(pointer);
    if (tile.x === hold.tile?.x && tile.y === hold.tile.y) return;
    press = null;
    hold.tile = tile;
    game.movement.walkTo(tile);
  };

  canvas.addEventListener('pointerdown', onDown, { signal });
  canvas.addEventListener('wheel', onWheel, { signal, passive: false });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  // The click that follows a touch would land on whatever that touch has just opened.
  canvas.addEventListener('touchend', (event) => event.cancelable && event.preventDefault(), { signal });
  addEventListener('pointermove', onMove, { signal });
  addEventListener('pointerup', onUp, { signal });
  addEventListener('pointercancel', onUp, { signal });
  addEventListener('blur', onBlur, { signal });
  const timer = setInterval(look, LOOK_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
}
