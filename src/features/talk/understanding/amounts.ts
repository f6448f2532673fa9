// Which of a line's numbers is a count, and which a price.

import type { Reading } from './reading.ts';

export interface Amounts {
  count?: number;
  /** For one piece. */
  price?: number;
  level?: number;
}

interface Figure {
  at: number;
  value: number;
  mark?: 'times' | 'thousands';
}

function figuresIn(reading: Reading): Figure[] {
  const isPartOfPhrase = (at: number): boolean =>
    reading.phrases.some(({ from, to }) => from <= at && at < to && to - from > 1 && !reading.isAt(at, 'each'));
  return reading.words.flatMap(({ value, mark }, at) =>
    value === undefined || isPartOfPhrase(at) ? [] : { at, value, mark },
  );
}

export function amountsIn(reading: Reading): Amounts {
  const all = figuresIn(reading);
  const level = all.find(({ at }) => reading.isAfter(at, 'level'));
  const figures = all.filter((figure) => figure !== level);
  const item = reading.mentionOf('items');
  const isMoney = ({ at, mark }: Figure): boolean => mark === 'thousands' || reading.isAt(at + 1, 'zen', 'each');
  const countsItem = (figure: Figure): boolean =>
    item !== undefined &&
    !isMoney(figure) &&
    figure.at < item.from &&
    item.from - figure.at <= 3 &&
    !reading.isAt(figure.at + 1, 'for') &&
    !(reading.isAfter(figure.at, 'for') && reading.first('sell') && item.from > figure.at + 1);
  const count =
    figures.find(({ mark }) => mark === 'times') ??
    figures.findLast(countsItem) ??
    figures.find(
      (figure) =>
        reading.isAt(figure.at + 1, 'pieces') ||
        (!item && !isMoney(figure) && reading.isAfter(figure.at, 'only') && !reading.has('offering', 'buying')),
    );
  // "Anyone buying ore? I have 14"
  const stock = count ?? figures.find((figure) => !isMoney(figure) && reading.isAfter(figure.at, 'having', 'seek'));
  const others = figures.filter((figure) => figure !== stock);
  const price =
    others.find(isMoney) ??
    others.find(({ at }) => reading.isAfter(at, 'for', 'each', 'buying', 'offering')) ??
    others.at(-1);
  const pieces = (stock ?? (others.length > 1 ? others.find((figure) => figure !== price) : undefined))?.value;
  const isForAll =
    price &&
    !reading.has('each') &&
    (reading.has('total') || reading.isAfter(price.at, 'for') || (count && price.at < count.at));
  return {
    count: pieces,
    price: price && (isForAll && pieces ? Math.round((100 * price.value) / pieces) / 100 : price.value),
    level: level?.value,
  };
}
