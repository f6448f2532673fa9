import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useFocusWithin } from '../input/focus.ts';
import { useStrayClickGuard } from '../input/stray-click.ts';
import { TEXT } from '../text/text.ts';

interface Props {
  title: string;
  class: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function Window(props: Props): JSX.Element {
  const panel = useRef<HTMLElement>(null);
  const dropStrayClick = useStrayClickGuard();
  useFocusWithin(panel);
  return (
    <section
      ref={panel}
      tabIndex={-1}
      class={`panel window ${props.class}`}
      role="dialog"
      aria-label={props.title}
      onClickCapture={dropStrayClick}
    >
      <header>
        <h2>{props.title}</h2>
        <button type="button" class="close" aria-label={TEXT.close} onClick={props.onClose}>
          ×
        </button>
      </header>
      {props.children}
    </section>
  );
}
