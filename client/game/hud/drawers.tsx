import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { TEXT } from '../text/text.ts';
import { Icon } from '../widgets/icon.tsx';

type Drawer = 'chat' | 'menu';

const DRAWER_ICONS = { chat: 'chat-bubble', menu: 'hamburger-menu' } as const;

/** On a small screen the chat and the menu are folded away behind these buttons. `styles/phone.css` unfolds them. */
export function Drawers(): JSX.Element {
  const [open, setOpen] = useState<Drawer | null>(null);
  useEffect(() => {
    if (!open) return;
    const done = new AbortController();
    const closeOn = (type: string, place: string): void => {
      const close = ({ target }: Event): void => {
        if (target instanceof Element && target.closest(place)) setOpen(null);
      };
      addEventListener(type, close, { signal: done.signal, capture: type !== 'click' });
    };
    closeOn('pointerdown', '.world');
    closeOn('click', '.menu button');
    return () => done.abort();
  }, [open]);
  const toggle = (drawer: Drawer, label: string): JSX.Element => (
    <button
      type="button"
      class={`panel slot drawer for-${drawer}`}
      aria-label={label}
      aria-expanded={open === drawer}
      onClick={() => setOpen(open === drawer ? null : drawer)}
    >
      <Icon name={DRAWER_ICONS[drawer]} />
    </button>
  );
  return (
    <>
      {toggle('chat', TEXT.chat.log)}
      {toggle('menu', TEXT.hud.menu)}
    </>
  );
}
