// Numbers, dates and lists in the player's language.
import { bilingual } from './language.ts';

function formatsOf(locale: string) {
  const whole = new Intl.NumberFormat(locale, { maximumFractionDigits: 0 });
  const fraction = new Intl.NumberFormat(locale, { maximumFractionDigits: 2 });
  const change = new Intl.NumberFormat(locale, { maximumFractionDigits: 0, signDisplay: 'exceptZero' });
  const share = new Intl.NumberFormat(locale, {
    style: 'percent',
    maximumFractionDigits: 1,
    signDisplay: 'exceptZero',
  });
  const date = new Intl.DateTimeFormat(locale, { weekday: 'short', day: 'numeric', month: 'short', timeZone: 'UTC' });
  const [all, any] = [new Intl.ListFormat(locale), new Intl.ListFormat(locale, { type: 'disjunction' })];
  return {
    number: (value: number): string => whole.format(value),
    decimal: (value: number): string => fraction.format(value),
    signed: (value: number): string => change.format(value),
    signedPercent: (value: number): string => share.format(value),
    day: (clock: number): string => date.format(clock),
    allOf: (things: string[]): string => all.format(things),
    anyOf: (things: string[]): string => any.format(things),
  };
}

export const { number, decimal, signed, signedPercent, day, allOf, anyOf } = bilingual(
  formatsOf('en-GB'),
  formatsOf('de'),
);

export const several = (count: number, one: string, many = `${one}s`): string =>
  `${number(count)} ${count === 1 ? one : many}`;

/** By the realm's clock. */
export const clockTime = (clock: number): string => new Date(clock).toISOString().slice(11, 16);

export const minutesAndSeconds = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

export function countdown(milliseconds: number): string {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  if (hours >= 24) return `${Math.floor(hours / 24)} d ${hours % 24} h`;
  return hours > 0 ? `${hours} h ${minutes % 60} min` : minutesAndSeconds(seconds);
}
