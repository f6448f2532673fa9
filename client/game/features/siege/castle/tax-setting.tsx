import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Siege } from '../../../../../src/content/schema/siege.ts';
import type { Tax } from '../../../../../src/features/siege/protocol/castle.ts';
import type { SiegeView } from '../../../../../src/features/siege/protocol/views.ts';
import type { CommandSender } from '../../../actions/command-sender.ts';
import { useSteady } from '../../../input/steady.ts';
import { number } from '../../../text/formats.ts';
import { AmountField, AmountProblem, amountIn } from '../../../widgets/items/amount-field.tsx';
import { SIEGE_TEXT } from '../text/text.ts';

const LABELS = SIEGE_TEXT.castle;

interface Props {
  commands: CommandSender;
  rules: Siege;
  siege: SiegeView;
  tax: Tax;
  locked: boolean;
}

/** A tax with − and +. The hunting ground's fee can also be typed. */
export function TaxSetting({ commands, rules, siege, tax, locked }: Props): JSX.Element {
  const { mostPercent, mostFee, feeStep } = rules.taxes;
  const [step, most] = tax === 'hunt' ? [feeStep, mostFee] : [1, mostPercent];
  const name = LABELS.taxes[tax];
  const [typed, setTyped] = useState<string | null>(null);
  const amount = typed === null ? null : amountIn(typed);

  // Quick clicks build on what was last asked for, until the server has had time to show it.
  const asked = useRef<number | null>(null);
  const [answers, setAnswers] = useState(0);
  const awaited = useRef(0);
  if (useSteady(String(answers)) && awaited.current === 0) asked.current = null;
  const present = (): number => asked.current ?? siege.taxes[tax];
  const set = async (value: number): Promise<void> => {
    if (value < 0 || value > most) return;
    asked.current = value;
    awaited.current++;
    const accepted = await commands.send({ type: 'castle-tax', tax, value });
    awaited.current--;
    if (accepted) setTyped(null);
    else asked.current = null;
    setAnswers((count) => count + 1);
  };

  const stepper = (sign: string, label: string, by: number): JSX.Element => (
    <button
      type="button"
      aria-label={label}
      disabled={locked || present() + by < 0 || present() + by > most}
      onClick={() => void set(present() + by)}
    >
      {sign}
    </button>
  );
  const isValid = amount !== null && amount <= most && amount % step === 0;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (isValid) void set(amount);
  };
  const hasField = tax === 'hunt' && !locked;
  return (
    <form onSubmit={submit}>
      <span class="dim">{name}</span>
      {stepper('−', LABELS.lower(name), -step)}
      {hasField ? (
        <AmountField label={name} typed={typed ?? number(present())} onInput={setTyped} />
      ) : (
        <b>{LABELS.rate(tax, present())}</b>
      )}
      {stepper('+', LABELS.raise(name), step)}
      {hasField && (
        <button type="submit" disabled={!isValid}>
          {LABELS.setFee}
        </button>
      )}
      {typed !== null && <AmountProblem typed={typed} most={most} />}
      {amount !== null && amount <= most && !isValid && <small class="bad">{LABELS.feeSteps(step)}</small>}
    </form>
  );
}
