import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

interface Tip {
  owner: { current: () => ComponentChildren };
  anchor: DOMRect;
}

const WIDTH = 250;
const GAP = 8;
const shown = signal<Tip | null>(null);

type TipHandlers = Record<'onPointerEnter' | 'onPointerLeave' | 'onFocus' | 'onBlur', (event: Event) => void>;

/** Spread the result on an element to give it a tooltip, for the pointer and the keyboard alike. */
export function useTip(content: () => ComponentChildren): TipHandlers {
  const owner = useRef(content);
  owner.current = content;
  const show = ({ currentTarget }: Event): void => {
    if (currentTarget instanceof Element) shown.value = { owner, anchor: currentTarget.getBoundingClientRect() };
  };
  const hide = (): void => {
    if (shown.peek()?.owner === owner) shown.value = null;
  };
  useEffect(() => hide, []);
  return { onPointerEnter: show, onPointerLeave: hide, onFocus: show, onBlur: hide };
}

export function Tooltip(): JSX.Element | null {
  if (!shown.value) return null;
  const { owner, anchor } = shown.value;
  const left = Math.max(GAP, Math.min(innerWidth - WIDTH - GAP, anchor.left + anchor.width / 2 - WIDTH / 2));
  const side =
    anchor.top > innerHeight / 3
      ? { bottom: `${innerHeight - anchor.top + GAP}px` }
      : { top: `${anchor.bottom + GAP}px` };
  return (
    <div class="panel tooltip" role="tooltip" style={{ left: `${left}px`, width: `${WIDTH}px`, ...side }}>
      {owner.current()}
    </div>
  );
}
