import { useRef } from 'preact/hooks';

/**
 * A capturing handler that drops the second half of a double click if another button has moved under the pointer,
 * as the next item does when the first has left a list. A button that turns into its opposite needs a new `key` for this.
 */
export function useStrayClickGuard(): (event: MouseEvent) => void {
  const first = useRef<{ button: Element; box: DOMRect } | null>(null);
  return (event) => {
    const button = event.target instanceof Element ? event.target.closest('button') : null;
    const { x, y, detail } = event;
    const box = first.current?.box;
    const isSameSpot = box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
    if (detail > 1 && isSameSpot && button !== first.current?.button) event.stopPropagation();
    else first.current = button && { button, box: button.getBoundingClientRect() };
  };
}
