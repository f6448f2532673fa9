import type { ComponentChildren, JSX } from 'preact';
import { Icon } from './icon.tsx';
import type { IconName } from './icon-names.ts';
import { useTip } from './tooltip.tsx';

interface ButtonProps {
  icon: IconName;
  label: string;
  pressed?: boolean;
  onClick: () => void;
  children?: ComponentChildren;
}

export function MenuButton({ icon, label, pressed, onClick, children }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="slot"
      aria-label={label}
      aria-pressed={pressed}
      onClick={onClick}
      {...useTip(() => label)}
    >
      <Icon name={icon} />
      {children}
    </button>
  );
}
