import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { clamp } from '../../../src/kernel/geometry.ts';
import { type PressHandlers, useLongPress } from '../input/long-press.ts';

interface Tip {
  owner: { current: () => ComponentChildren };
  anchor: DOMRect;
}

const ID = 'tooltip';
const GAP = 8;
const shown = signal<Tip | null>(null);

interface TipHandlers extends PressHandlers {
  'aria-describedby': string;
  onPointerEnter: (event: PointerEvent) => void;
  onFocus: (event: FocusEvent) => void;
  onBlur: () => void;
}

/** Spread the result on an element to give it a tooltip, for the mouse, the keyboard and a resting finger alike. */
export function useTip(content: () => ComponentChildren): TipHandlers {
  const owner = useRef(content);
  owner.current = content;
  const show = (element: EventTarget | null): void => {
    if (element instanceof Element) shown.value = { owner, anchor: element.getBoundingClientRect() };
  };
  const hide = (): void => {
    if (shown.peek()?.owner === owner) shown.value = null;
  };
  const press = useLongPress(show);
  useEffect(() => hide, []);
  // What it says may change under a resting pointer, as a price does after a purchase.
  useLayoutEffect(() => {
    const tip = shown.peek();
    if (tip?.owner === owner) shown.value = { ...tip };
  });
  return {
    ...press,
    'aria-describedby': ID,
    onPointerEnter: ({ currentTarget, pointerType }) => pointerType === 'touch' || show(currentTarget),
    onPointerLeave(): void {
      press.onPointerLeave();
      hide();
    },
    onFocus: ({ currentTarget }) => show(currentTarget),
    onBlur: hide,
  };
}

/** Over its anchor where there is room, so that a finger does not hide it, and always on the screen. */
function place(tip: HTMLElement, anchor: DOMRect): void {
  const { offsetWidth: width, offsetHeight: height } = tip;
  const above = anchor.top - height - GAP;
  const top = above >= GAP ? above : Math.min(anchor.bottom + GAP, innerHeight - height - GAP);
  tip.style.left = `${clamp(anchor.left + (anchor.width - width) / 2, GAP, innerWidth - width - GAP)}px`;
  tip.style.top = `${top}px`;
}

export function Tooltip(): JSX.Element | null {
  const panel = useRef<HTMLDivElement>(null);
  const tip = shown.value;
  useLayoutEffect(() => {
    if (tip && panel.current) place(panel.current, tip.anchor);
  });
  if (!tip) return null;
  return (
    <div ref={panel} id={ID} class="panel tooltip" role="tooltip">
      <div>{tip.owner.current()}</div>
    </div>
  );
}
