import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { AmountField, AmountProblem, amountIn } from './amount-field.tsx';

interface Direction {
  label: string;
  most: number;
  /** Gives whether it was accepted. */
  move: (zen: number) => Promise<boolean>;
}

/** A field for an amount of Zen, and a button for each way that it can go. */
export function ZenTransfer({ label, directions }: { label: string; directions: Direction[] }): JSX.Element {
  const [typed, setTyped] = useState('');
  const zen = amountIn(typed) ?? 0;
  return (
    <>
      <p class="ask">
        <AmountField label={label} typed={typed} onInput={setTyped} />
        {directions.map(({ label: action, most, move }) => (
          <button
            key={action}
            type="button"
            disabled={zen === 0 || zen > most}
            onClick={async () => (await move(zen)) && setTyped('')}
          >
            {action}
          </button>
        ))}
      </p>
      <AmountProblem typed={typed} most={Math.max(...directions.map(({ most }) => most))} />
    </>
  );
}
