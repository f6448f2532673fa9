import type { JSX } from 'preact';
import { SIEGE_TEXT } from '../text/text.ts';

/** `label` says where to, since a panel has several. */
export function GoButton({ label, go }: { label: string; go: () => void }): JSX.Element {
  return (
    <button type="button" class="go" aria-label={label} onClick={go}>
      {SIEGE_TEXT.battle.go}
    </button>
  );
}
