import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TEXT } from '../text.ts';

/** For what cannot be undone: the first click only asks. */
export function WaryButton({ label, onClick }: { label: string; onClick: () => void }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const forget = (): void => setAsking(false);
  return (
    <button
      type="button"
      class={asking ? 'bad' : ''}
      onClick={() => {
        setAsking(!asking);
        if (asking) onClick();
      }}
      onBlur={forget}
      onMouseLeave={forget}
    >
      {asking ? TEXT.really(label) : label}
    </button>
  );
}
