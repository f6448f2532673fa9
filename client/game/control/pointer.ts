import type { Point } from '../../../src/kernel/geometry.ts';
import { isFighter, isFoe } from '../world/world.ts';
import type { Controls } from './controls.ts';
import { isStation, isUsable, type Thing } from './dealings.ts';

/** What the pointer needs of the picture. Points are in the page's pixels. */
export interface Viewport {
  canvas: HTMLElement;
  thingAt: (point: Point) => Thing | null;
  tileAt: (point: Point) => Point;
  hover: (thing: Thing | null) => void;
  zoom: (steps: number) => void;
}

const LOOK_MS = 100;
/** A press that lasts longer than this is a hold, and the character follows the pointer. */
const HOLD_MS = 300;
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
  controls: Pick<Controls, 'combat' | 'dealings' | 'legs'>,
  signal: AbortSignal,
): void {
  const { canvas } = viewport;
  let pointer: Point | null = null;
  let hold: { since: number; tile: Point } | null = null;
  let zoomedAt = 0;

  const onDown = (event: PointerEvent): void => {
    pointer = { x: event.clientX, y: event.clientY };
    const thing = viewport.thingAt(pointer);
    if (thing) {
      click(thing, event.button !== 0, controls);
    } else {
      hold = { since: performance.now(), tile: viewport.tileAt(pointer) };
      controls.legs.walkTo(hold.tile);
    }
  };
  const onMove = (event: PointerEvent): void => {
    pointer = hold || event.target === canvas ? { x: event.clientX, y: event.clientY } : null;
  };
  const onUp = (): void => {
    hold = null;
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
