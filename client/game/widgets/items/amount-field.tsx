import type { JSX } from 'preact';
import { parseAmount } from '../../../../src/protocol/typed/amounts.ts';
import { language } from '../../text/language.ts';
import { TEXT } from '../../text/text.ts';

/** An empty field is 0. Null if it holds no whole number. */
export function amountIn(typed: string): number | null {
  return typed.trim() === '' ? 0 : parseAmount(typed, language.value);
}

interface Props {
  label: string;
  typed: string;
  onInput: (typed: string) => void;
}

export function AmountField({ label, typed, onInput }: Props): JSX.Element {
  return (
    <input
      aria-label={label}
      aria-invalid={amountIn(typed) === null}
      placeholder={label}
      inputMode="numeric"
      autocomplete="off"
      value={typed}
      onInput={(event) => onInput(event.currentTarget.value)}
    />
  );
}

/** Says why what is typed cannot be used, if it cannot. */
export function AmountProblem({ typed, most }: { typed: string; most: number }): JSX.Element | null {
  const amount = amountIn(typed);
  if (amount !== null && amount <= most) return null;
  return (
    <small class="bad" role="alert">
      {amount === null ? TEXT.amount.notWhole : TEXT.amount.atMost(most)}
    </small>
  );
}
