// Every button is a console line, and so shows up in the console's transcript.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Answer } from '../../../src/game/reports/protocol.ts';
import { withoutPassword } from '../../../src/protocol/password-mask.ts';
import { runLine } from '../api.ts';

const EXCHANGES_KEPT = 100;
const TOAST_MS = 5000;

export interface Exchange extends Answer {
  number: number;
  line: string;
}

export const transcript = signal<Exchange[]>([]);
const toast = signal<Exchange | null>(null);
let sent = 0;

export async function send(line: string): Promise<Exchange> {
  const exchange = { number: sent++, line: withoutPassword(line), ...(await runLine(line)) };
  transcript.value = [...transcript.value, exchange].slice(-EXCHANGES_KEPT);
  return exchange;
}

/** Sends a line from outside the console, and shows for a moment how it went. */
export async function order(line: string): Promise<void> {
  const exchange = await send(line);
  toast.value = exchange;
  setTimeout(() => {
    if (toast.value === exchange) toast.value = null;
  }, TOAST_MS);
}

/** With a `question`, it asks first. */
export function LineButton({ line, label, question }: { line: string; label: string; question?: string }): JSX.Element {
  const press = (): void => {
    if (question === undefined || confirm(question)) void order(line);
  };
  return (
    <button type="button" title={line} onClick={press}>
      {label}
    </button>
  );
}

export function Toast(): JSX.Element {
  const exchange = toast.value;
  return (
    <div class="toast" role="status">
      {exchange && (
        <p class="panel">
          <code>{exchange.line}</code>{' '}
          <span class={exchange.ok ? 'good' : 'bad'}>{exchange.ok ? 'Done.' : exchange.text}</span>
        </p>
      )}
    </div>
  );
}
