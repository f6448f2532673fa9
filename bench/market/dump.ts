// The branch in which a person dumps a day's supply of a material. It runs on a thread of its own.
import { Engine } from '../../src/game/engine.ts';
import { PACK, Scenario } from '../../src/game/test-support.ts';
import { MOST_IN_A_DEAL } from '../../src/protocol/fields.ts';
import { type Hour, listingIn, watchHour } from './watch.ts';

export interface Dump {
  /** The saved realm, as JSON. */
  saved: string;
  item: string;
  count: number;
  hours: number;
}

/** Of the going price. */
const DUMPING_PRICE = 0.5;

export function runDump({ saved, item, count, hours }: Dump): Hour[] {
  const realm = new Scenario();
  realm.engine = Engine.restore({ content: PACK, settings: realm.engine.settings }, JSON.parse(saved));
  const who = realm.human('Dumper', { at: 'dawn-capital/market' });
  const price = Math.round(DUMPING_PRICE * (listingIn(realm, item)?.going ?? Number.NaN));
  realm.give(who, item, count);
  for (let left = count; left > 0; left -= MOST_IN_A_DEAL) {
    const outcome = realm.as(who, { type: 'market-sell', item, count: Math.min(left, MOST_IN_A_DEAL), price });
    if (outcome !== 'ok') throw new Error(`The dump was refused: ${outcome}.`);
  }
  return Array.from({ length: hours }, () => watchHour(realm));
}
