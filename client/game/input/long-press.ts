import { useEffect, useRef } from 'preact/hooks';

/** A press that lasts this long, and strays no farther, asks about a thing instead of using it. */
export const LONG_PRESS = { ms: 450, pixels: 12 };

export interface PressHandlers {
  onPointerDown: (event: PointerEvent) => void;
  onPointerLeave: () => void;
  onClickCapture: (event: MouseEvent) => void;
}

/** A finger that rests on the element calls `onLong`, and lifting it is then no click. */
export function useLongPress(onLong: (element: Element, press: PointerEvent) => void): PressHandlers {
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const spent = useRef(false);
  const cancel = (): void => clearTimeout(timer.current);
  useEffect(() => cancel, []);
  return {
    onPointerDown(event): void {
      const { currentTarget, pointerType } = event;
      cancel();
      spent.current = false;
      if (pointerType !== 'touch' || !(currentTarget instanceof Element)) return;
      timer.current = setTimeout(() => {
        spent.current = true;
        onLong(currentTarget, event);
      }, LONG_PRESS.ms);
    },
    // A finger leaves when it is lifted, and when it begins to scroll.
    onPointerLeave: cancel,
    onClickCapture(event): void {
      if (spent.current) event.stopPropagation();
      spent.current = false;
    },
  };
}
