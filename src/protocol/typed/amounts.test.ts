import { expect, it } from 'vitest';
import { parseAmount } from './amounts.ts';

it.each([
  ['1500', 1500, 1500],
  [' 1 500 ', 1500, 1500],
  ['1,500', 1500, null],
  ['1.500', null, 1500],
  ['12,345,678', 12_345_678, null],
])('reads %s in English and in German', (typed, english, german) =>
  expect([parseAmount(typed, 'en'), parseAmount(typed, 'de')]).toEqual([english, german]),
);

it.each(['', '1,5', '1.5', '1 5', '15,00', '1,5000', '0,500', '1,500.00', '1,500 000', '-5', '1e3', '5k', '0x10'])(
  'takes "%s" for no amount',
  (typed) => expect([parseAmount(typed, 'en'), parseAmount(typed, 'de')]).toEqual([null, null]),
);
