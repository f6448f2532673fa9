import type { JSX } from 'preact';
import { SOCIAL_TEXT } from './text.ts';
import { Icon } from '../../widgets/icon.tsx';

export function Crown(): JSX.Element {
  return (
    <span class="crown" role="img" aria-label={SOCIAL_TEXT.party.leader}>
      <Icon name="crown" />
    </span>
  );
}
