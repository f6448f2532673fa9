import type { GameEvent } from '../../protocol/events.ts';
import { moneyIn } from '../../sim/engine/money.ts';
import type { World } from '../../sim/engine/tick.ts';
import type { Economy } from './report.ts';

/** Counts a run's trades, and what becomes of its money. */
export class EconomyTally {
  readonly #atStart: ReturnType<typeof moneyIn>;
  readonly #traders = new Set<string>();
  readonly #goods = new Set<string>();
  #trades = 0;

  constructor(world: World) {
    this.#atStart = moneyIn(world);
  }

  count(event: GameEvent): void {
    if (event.type !== 'MARKET_TRADE') return;
    this.#trades++;
    this.#traders.add(event.buyer).add(event.seller);
    this.#goods.add(event.item);
  }

  result(world: World): Economy {
    const { zen, flows } = moneyIn(world);
    const changes = Object.keys(flows)
      .sort()
      .map((cause) => [cause, (flows[cause] ?? 0) - (this.#atStart.flows[cause] ?? 0)] as const);
    return {
      moneyAtStart: this.#atStart.zen,
      moneyAtEnd: zen,
      trades: this.#trades,
      traders: this.#traders.size,
      goodsTraded: this.#goods.size,
      flows: Object.fromEntries(changes.filter(([, change]) => change !== 0)),
    };
  }
}
