import type { Content } from '../../content/content.ts';
import { type Casting, Scenario } from '../../game/test-support.ts';
import { parseTypedCommand } from '../../game/typed-commands.ts';
import type { Listing } from './protocol.ts';
import { listingFor } from './realm/listings.ts';

export const SQUARE = 'dawn-capital/market';

export function without(content: Content, item: string): Content {
  const kept = <T>(table: ReadonlyMap<string, T>, names: (entry: T) => string[]): Map<string, T> =>
    new Map([...table].filter(([, entry]) => !names(entry).includes(item)));
  return {
    ...content,
    items: kept(content.items, ({ id }) => [id]),
    recipes: kept(content.recipes, ({ makes, needs }) => [makes, ...Object.keys(needs)]),
  };
}

export class MarketScenario extends Scenario {
  /** A person at the market. */
  trader(name: string, items: Record<string, number> = {}, casting: Casting = {}): number {
    const id = this.human(name, { at: SQUARE, zen: 10_000, ...casting });
    for (const [item, count] of Object.entries(items)) this.give(id, item, count);
    return id;
  }

  /** A bot that spends its day at the market. */
  shopper(name: string, casting: Casting = {}): number {
    return this.bot(name, { at: SQUARE, intent: 'economy', level: 85, gearScore: 400, zen: 1_000_000, ...casting });
  }

  /** Gives `ok` or the refusal, and lets the mail arrive. */
  type(who: number, line: string): string {
    const view = this.engine.view(who);
    if (!view) throw new Error(`Character ${who} sees nothing.`);
    const outcome = this.as(who, parseTypedCommand(line, [], 'en')({ content: this.engine.content, view }));
    this.wait(0.3);
    return outcome;
  }

  listing(item: string): Listing | undefined {
    return listingFor(this.engine.world.coordinator.realm, item);
  }

  /** Its purse and bag. */
  carried(who: number): Record<string, number> {
    return { zen: this.body(who).zen, ...this.engine.inspect(who)?.items };
  }

  mail(who: number): Record<string, number>[] {
    return (this.engine.inspect(who)?.mail ?? []).map(({ goods }) => ({
      ...(goods.zen > 0 && { zen: goods.zen }),
      ...Object.fromEntries(goods.items.map(({ item, count }) => [item, count])),
    }));
  }

  /** Each as `sell 3 ore-1 at 10`. */
  orders(who: number): string[] {
    const orders = this.engine.inspect(who)?.orders ?? [];
    return orders.map(({ side, count, item, price }) => `${side} ${count} ${item} at ${price}`);
  }

  logOut(who: number): void {
    this.send({ type: 'logout', who });
  }

  /** With as many kinds of item as it takes. */
  fillBag(who: number): void {
    for (const item of this.engine.content.items.keys())
      if (item.startsWith('rare-') && this.body(who).bag.length < 24) this.give(who, item);
  }
}
