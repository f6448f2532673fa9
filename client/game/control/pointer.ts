import { distance, type Point } from '../../../src/kernel/geometry.ts';
import type { CharacterView } from '../../../src/protocol/views.ts';
import { isFighter, isFoe } from '../world/world.ts';
import type { Controls } from './controls.ts';
import { isStation, isUsable, type Thing } from './dealings.ts';

/** What the pointer needs of the picture. Points are in the page's pixels. */
export interface Viewport {
  canvas: HTMLElement;
  thingAt: (point: Point) => Thing | null;
  /** The player's own character, if it is there. */
  playerAt: (point: Point) => CharacterView | null;
  tileAt: (point: Point) => Point;
  hover: (thing: Thing | null) => void;
  zoom: (steps: number) => void;
}

const LOOK_MS = 100;
/** A press that lasts longer than this is a hold, and the character follows the pointer. */
const HOLD_MS = 300;
/** A press on a character that lasts this long, and strays no farther, opens its menu. */
const LONG_PRESS = { ms: 500, pixels: 12 };
const ZOOM_STEP_MS = 90;

function cursorFor(thing: Thing | null): string {
  if (!thing) return 'default';
  return !isStation(thing) && isFoe(thing) ? 'crosshair' : 'pointer';
}

function click(thing: Thing, selectOnly: boolean, { combat, dealings }: Pick<Controls, 'combat' | 'dealings'>): void {
  if (isStation(thing) || isUsable(thing)) dealings.use(thing);
  else if (isFoe(thing) && !selectOnly) combat.attack(thing);
  else if (isFighter(thing)) combat.select(thing.id);
}

/** Listens until `signal` aborts. */
export function listenToPointer(
  viewport: Viewport,
  controls: Pick<Controls, 'combat' | 'dealings' | 'legs' | 'windows'>,
  signal: AbortSignal,
): void {
  const { canvas } = viewport;
  let pointer: Point | null = null;
  let hold: { since: number; tile: Point } | null = null;
  let press: { since: number; at: Point; character: CharacterView; onTap: (() => void) | null } | null = null;
  let zoomedAt = 0;

  const pressCharacter = (character: CharacterView, at: Point, event: PointerEvent): void => {
    const act = (): void => click(character, event.button !== 0, controls);
    // A finger has no right button, so it must be able to rest on an enemy without attacking.
    const waits = event.pointerType === 'touch' && isFoe(character);
    if (!waits) act();
    if (event.button === 0) press = { since: performance.now(), at, character, onTap: waits ? act : null };
    else controls.windows.openMenu(character.name, at);
  };

  const onDown = (event: PointerEvent): void => {
    pointer = { x: event.clientX, y: event.clientY };
    const thing = viewport.thingAt(pointer);
    const player = event.button === 0 ? null : viewport.playerAt(pointer);
    if (thing?.kind === 'character') {
      pressCharacter(thing, pointer, event);
    } else if (thing) {
      click(thing, event.button !== 0, controls);
    } else if (player) {
      controls.windows.openMenu(player.name, pointer);
    } else {
      hold = { since: performance.now(), tile: viewport.tileAt(pointer) };
      controls.legs.walkTo(hold.tile);
    }
  };
  const onMove = (event: PointerEvent): void => {
    pointer = hold || event.target === canvas ? { x: event.clientX, y: event.clientY } : null;
    if (press && distance(press.at, event) > LONG_PRESS.pixels) press = null;
  };
  const onUp = ({ type }: Event): void => {
    if (type === 'pointerup') press?.onTap?.();
    hold = null;
    press = null;
  };
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    if (event.timeStamp - zoomedAt < ZOOM_STEP_MS) return;
    zoomedAt = event.timeStamp;
    viewport.zoom(-Math.sign(event.deltaY));
  };
  // The world moves under a pointer that rests, so events alone would not do.
  const look = (): void => {
    const thing = pointer && !hold ? viewport.thingAt(pointer) : null;
    viewport.hover(thing);
    canvas.style.cursor = cursorFor(thing);
    if (press && performance.now() - press.since >= LONG_PRESS.ms) {
      controls.windows.openMenu(press.character.name, press.at);
      press = null;
    }
    if (!pointer || !hold || performance.now() - hold.since < HOLD_MS) return;
    const tile = viewport.tileAt(pointer);
    if (tile.x === hold.tile.x && tile.y === hold.tile.y) return;
    hold.tile = tile;
    controls.legs.walkTo(tile);
  };

  canvas.addEventListener('pointerdown', onDown, { signal });
  canvas.addEventListener('wheel', onWheel, { signal, passive: false });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  addEventListener('pointermove', onMove, { signal });
  for (const type of ['pointerup', 'pointercancel', 'blur']) addEventListener(type, onUp, { signal });
  const timer = setInterval(look, LOOK_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
}
