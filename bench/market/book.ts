// How long a book takes to answer, when it is small and when it is large.
import { performance } from 'node:perf_hooks';
import { showBook } from '../../src/features/market/index.ts';
import { MOST_ORDERS } from '../../src/features/market/protocol.ts';
import { Engine } from '../../src/game/engine.ts';
import { Scenario } from '../../src/game/test-support.ts';
import { between, createRandom } from '../../src/kernel/random.ts';
import { check } from '../check.ts';

const ITEM = 'ore-1';
const ROUNDS = 400;

/** All for one item, at up to 10,000 prices, from characters who are offline. */
function bookOf(orders: number): { realm: Scenario; seller: number; buyer: number } {
  const realm = new Scenario();
  const [seller = 0, buyer = 0] = ['Ann', 'Bo'].map((name) =>
    realm.human(name, { at: 'dawn-capital/market', zen: 1e9 }),
  );
  realm.give(seller, ITEM, 1e6);
  const sheet = {
    faction: 'dawn',
    class: 'knight',
    profession: null,
    level: 1,
    zen: 0,
    place: null,
    starterKit: false,
    account: 'many',
  };
  const letters = (n: number): string => [...String(n)].map((digit) => 'abcdefghij'[Number(digit)]).join('');
  for (let n = 0; n < orders / MOST_ORDERS; n++)
    realm.engine.submit({ type: 'create', sheet: { ...sheet, name: `Idle${letters(n)}` }, bot: null });
  realm.wait(1);
  const [snapshot, random] = [realm.engine.snapshot(), createRandom(1, 'book')];
  const owners = snapshot.realm.members.slice(2);
  for (let n = 0; n < orders; n++) {
    const [side, price] =
      n % 2 === 0 ? (['sell', between(random, 5010, 10_000)] as const) : (['buy', between(random, 1, 4990)] as const);
    owners[n % owners.length]?.orders.push({
      id: snapshot.realm.market.nextOrder++,
      side,
      item: ITEM,
      count: 5,
      price,
      placedAt: snapshot.clock,
    });
  }
  realm.engine = Engine.restore(
    { content: realm.engine.content, settings: realm.engine.settings },
    structuredClone(snapshot),
  );
  return { realm, seller, buyer };
}

/** The microseconds for a round of a trade, an order deep in the book, its cancellation, and two looks, with their ticks. */
function time({ realm, seller, buyer }: ReturnType<typeof bookOf>): number {
  const { realm: owner } = realm.engine.world.coordinator;
  const began = performance.now();
  for (let round = 0; round < ROUNDS; round++) {
    const outcomes = [
      realm.as(seller, { type: 'market-sell', item: ITEM, count: 1, price: 5000 }),
      realm.as(buyer, { type: 'market-buy', item: ITEM, count: 1, price: 5000 }),
      realm.as(buyer, { type: 'market-buy', item: ITEM, count: 1, price: 1 + round }),
      realm.as(buyer, { type: 'market-cancel', order: owner.state.market.nextOrder - 1 }),
      realm.as(buyer, { type: 'market-look' }),
    ];
    if (outcomes.some((outcome) => outcome !== 'ok')) throw new Error(`A command was refused: ${outcomes}`);
    showBook(owner, ITEM);
  }
  return (1000 * (performance.now() - began)) / ROUNDS;
}

export function book(): void {
  const [small, large] = [bookOf(1000), bookOf(100_000)];
  const runs = Array.from({ length: 7 }, () => [time(small), time(large)] as const);
  const [few = 0, many = 0] = [0, 1].map((which) => runs.map((run) => run[which] ?? 0).sort((a, b) => a - b)[3]);
  console.log(
    `A round of orders takes ${few.toFixed(0)} µs in a book of 1,000, and ${(many / few).toFixed(2)} times that in one of 100,000`,
  );
  check(many <= 2 * few, 'within a factor of two');
}
