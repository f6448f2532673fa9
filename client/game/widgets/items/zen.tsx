import type { JSX } from 'preact';
import { TEXT } from '../../text/text.ts';
import { Icon } from '../icon.tsx';

export function Zen({ amount }: { amount: number }): JSX.Element {
  return (
    <span class="zen">
      <Icon name="two-coins" />
      {TEXT.zen(amount)}
    </span>
  );
}
