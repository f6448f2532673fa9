// Three days of 400 bots. The samples below are fixed before the run.
import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { Scenario } from '../../src/game/test-support.ts';
import { check } from '../check.ts';
import type { Dump } from './dump.ts';
import { exploits } from './exploits.ts';
import { offer, SELLER, withdrawOffers } from './offers.ts';
import { commonest, type Hour, mostGathered, priceIn, tradedIn, watchHour } from './watch.ts';

const BOTS = 400;
/** Of the material that bots gathered most on day one, as many pieces as they sold on that day. */
const DUMP = { atHour: 24, fallHours: 8, recoveryHours: 8 };
/** On day three a person makes offers at the going price in every other hour. In these, at twice that, as a control. */
const GREEDY_HOURS = [9, 15, 19];

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const millions = (zen: number): string => (zen / 1e6).toFixed(1);
const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const dayOf = (hours: readonly Hour[], day: number): Hour[] => hours.slice(24 * (day - 1), 24 * day);

function reportDays(hours: readonly Hour[]): void {
  for (const day of [1, 2, 3]) {
    const own = dayOf(hours, day);
    const [kinds, traders] = [tradedIn(own).size, new Set(own.flatMap((hour) => hour.traders)).size];
    const trades = own.reduce((sum, hour) => sum + hour.trades, 0);
    console.log(`Day ${day}: ${trades} trades in ${kinds} kinds of goods, by ${traders} bots`);
    check(kinds >= 40 && traders >= BOTS / 2, '40 kinds, and half of the bots');
  }
  const [second, third] = [dayOf(hours, 2), dayOf(hours, 3)];
  const ratios = [...tradedIn(third).keys()]
    .map((item) => priceIn(third, item) / priceIn(second, item))
    .filter(Number.isFinite);
  const index = Math.exp(mean(ratios.map(Math.log)));
  const steady = ratios.filter((ratio) => Math.abs(ratio - 1) <= 0.15).length;
  console.log(
    `Prices on day three are ${percent(index)} of day two's; ${steady} of ${ratios.length} goods are within 15%`,
  );
  check(Math.abs(index - 1) <= 0.15, 'within 15%');
  const [before, after] = [mean(second.map(({ money }) => money)), mean(third.map(({ money }) => money))];
  console.log(
    `The mean money supply is ${millions(before)} million on day two, and ${percent(after / before)} of that on day three`,
  );
  check(Math.abs(after / before - 1) <= 0.05, 'within 5%');

  const [from, to] = [second.at(-1)?.flows ?? {}, third.at(-1)?.flows ?? {}];
  const flows = Object.entries(to).map(([cause, zen]) => ({ cause, zen: zen - (from[cause] ?? 0) }));
  console.log(`Day three, in millions: ${flows.map(({ cause, zen }) => `${cause} ${millions(zen)}`).join(', ')}`);
  const gone = (but: string): number =>
    -flows.reduce((sum, { cause, zen }) => sum + (zen < 0 && cause !== but ? zen : 0), 0);
  const luxuries = gone('') - gone('luxuries');
  console.log(
    `Luxuries take ${percent(luxuries / gone(''))} of the Zen that leaves, or ${percent(luxuries / gone('castle-works'))} without the castle`,
  );
  check(luxuries / gone('') < 0.2, 'under a fifth');
  const troubles = hours.flatMap((hour) => hour.troubles);
  check(
    troubles.length === 0,
    `no stuck bot, fault or violation, but ${troubles.length}: ${troubles.slice(0, 5).join(' ')}`,
  );
}

function reportDump(item: string, before: readonly Hour[], control: readonly Hour[], dumped: readonly Hour[]): void {
  const { fallHours, recoveryHours } = DUMP;
  const usual = priceIn(before.slice(-fallHours), item);
  const [treated, untreated] = [dumped, control].map((hours) => {
    const day = hours.slice(0, 24).flatMap(({ gathered }) => gathered[item] ?? []);
    return {
      fall: priceIn(hours.slice(0, fallHours), item) / usual,
      end: priceIn(hours.slice(-recoveryHours), item) / usual,
      gatherers: new Set(day.flatMap(({ by }) => by)).size,
      hours: day.reduce((sum, { by }) => sum + by.length, 0),
      pieces: day.reduce((sum, { count }) => sum + count, 0),
    };
  });
  if (!treated || !untreated) return;
  for (const [name, { fall, end, gatherers, hours, pieces }] of [
    ['With the dump', treated],
    ['Without', untreated],
  ] as const) {
    console.log(
      `  ${name}: ${percent(fall)} of the earlier price in the first ${fallHours} hours, and ${percent(end)} in the last ${recoveryHours}`,
    );
    console.log(`    In the next day, ${gatherers} bots gather ${pieces} pieces, in ${hours} of their hours`);
  }
  check(treated.fall <= 0.75 && untreated.fall > 0.75, 'a fall by a quarter, with the dump alone');
  check(treated.gatherers < untreated.gatherers, 'fewer gatherers');
  check(treated.end >= 0.85 * untreated.end, 'a recovery to within 15% of the run without');
}

export async function days(entry: string): Promise<void> {
  const realm = new Scenario({ bots: BOTS, clock: Date.UTC(2027, 0, 4) });
  const hours: Hour[] = [];
  const offers = { fair: { made: 0, unsold: 0 }, greedy: { made: 0, unsold: 0 } };
  let branch: Promise<Hour[][]> = Promise.resolve([]);
  let supply = { item: '', count: 0 };
  for (let hour = 0; hour < 72; hour++) {
    if (hour === DUMP.atHour) {
      const item = mostGathered(hours);
      supply = { item, count: tradedIn(hours).get(item)?.count ?? 0 };
      const workerData: Dump = {
        saved: JSON.stringify(realm.engine.snapshot()),
        ...supply,
        hours: 72 - hour,
      };
      branch = once(new Worker(entry, { workerData }), 'message');
    }
    const kind = hour < 48 ? null : hour % 2 === 0 ? 'fair' : GREEDY_HOURS.includes(hour % 24) ? 'greedy' : null;
    const goods = commonest(hours.slice(-24), 20);
    if (kind) offer(realm, goods, kind === 'fair' ? 1 : 2);
    const seen = watchHour(realm, [SELLER]);
    hours.push(seen);
    const unsold = kind ? withdrawOffers(realm) : [];
    if (kind) offers[kind] = { made: offers[kind].made + goods.length, unsold: offers[kind].unsold + unsold.length };
    console.error(
      `Hour ${hour + 1}: ${seen.trades} trades, ${millions(seen.money)} million Zen${kind ? `; ${kind} and unsold: ${unsold}` : ''}`,
    );
    await setImmediate();
  }
  reportDays(hours);
  for (const [kind, { made, unsold }] of Object.entries(offers))
    console.log(
      `Of ${made} offers at ${kind === 'fair' ? '' : 'twice '}the going price, ${percent(1 - unsold / made)} sell within an hour`,
    );
  check(offers.fair.unsold <= 0.2 * offers.fair.made, '80% of the fair ones');
  console.log(`${supply.count} pieces of ${supply.item} are dumped at hour ${DUMP.atHour}`);
  const [dumped = []] = await branch;
  reportDump(supply.item, hours.slice(0, DUMP.atHour), hours.slice(DUMP.atHour), dumped);
  exploits(realm);
}
