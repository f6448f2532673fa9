import type { TickOutput } from '../api.ts';

function mixed(trace: number, value: number): number {
  return Math.imul(trace ^ value, 0x01000193) >>> 0;
}

function mixedText(trace: number, text: string): number {
  let sum = trace;
  for (let at = 0; at < text.length; at++) sum = mixed(sum, text.charCodeAt(at));
  return sum;
}

/** A running checksum of what ticks have put out. It costs next to nothing, and shows soon when a replay strays. */
export function traceAfter(trace: number, { announcements, replies }: TickOutput): number {
  let sum = mixed(trace, announcements.length + 1);
  for (const { event } of announcements) sum = mixedText(mixedText(sum, event.type), event.actor);
  for (const { ticket, outcome } of replies) sum = mixedText(mixed(sum, ticket), outcome.ok ? '' : outcome.error);
  return sum;
}
