import outlines from 'virtual:icon-outlines';
import type { JSX } from 'preact';
import type { IconName } from './icon-names.ts';

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
      <path d={outlines[name]} />
    </svg>
  );
}
