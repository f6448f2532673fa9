import { type Content, entryOf } from '../../content/content.ts';
import type { CatalogEntry } from '../../content/schema/bots.ts';
import { createRandom, pickWeighted } from '../../kernel/random.ts';
import { DAY_MS, dateOf, HOUR_MS, hourOf, TICK_MS } from '../../kernel/time.ts';
import type { CharacterSummary } from '../../protocol/bodies.ts';
import type { Orders } from '../orders.ts';
import type { Bulletin } from './bulletin.ts';
import { type Block, type DayPlan, drawDay } from './day-plan.ts';
import { Destinations } from './destinations.ts';
import type { BotRecord } from './state.ts';

/** Keeps bots' days, and says what each would be doing on its own. */
export class Days {
  readonly #content: Content;
  readonly #bulletin: Bulletin;
  readonly #catalog: () => readonly CatalogEntry[];
  readonly #destinations: Destinations;

  constructor(content: Content, bulletin: Bulletin, catalog: () => readonly CatalogEntry[]) {
    this.#content = content;
    this.#bulletin = bulletin;
    this.#catalog = catalog;
    this.#destinations = new Destinations(content);
  }

  /** The stored plan for the realm's date, or else the newest. */
  stored(bot: BotRecord): DayPlan | undefined {
    const today = dateOf(this.#bulletin.clock);
    return bot.days.find(({ date }) => date === today) ?? bot.days.at(-1);
  }

  endOfHour(): number {
    const { tick, clock } = this.#bulletin;
    return tick + Math.ceil((HOUR_MS - (clock % HOUR_MS)) / TICK_MS);
  }

  /** A manual intent until its deadline, and otherwise this hour of its day, which is drawn if the date is new. */
  ownOrders(bot: BotRecord, summary: CharacterSummary): Orders {
    const { tick, clock } = this.#bulletin;
    const hour = hourOf(clock);
    const block = this.#today(bot, summary).blocks[hour] ?? { hour, intent: 'rest', place: summary.map };
    if (bot.manual && tick >= bot.manual.until) bot.manual = null;
    if (bot.manual) {
      const { intent, place, until } = bot.manual;
      return { intent, place, source: 'manual', reason: 'the operator asked for it', until, leaving: null };
    }
    const better = this.#betterPlace(block, summary);
    const planned = `its plan for ${String(hour).padStart(2, '0')}:00`;
    const reason = better ? `${planned}, but ${block.place} no longer suits it` : planned;
    return {
      intent: block.intent,
      place: better ?? block.place,
      source: 'plan',
      reason,
      until: this.endOfHour(),
      leaving: null,
    };
  }

  #today(bot: BotRecord, summary: CharacterSummary): DayPlan {
    const { seed, clock } = this.#bulletin;
    const date = dateOf(clock);
    let day = bot.days.find((stored) => stored.date === date);
    if (!day) {
      const { capital } = entryOf(this.#content.factions, summary.faction);
      const planned = { personality: bot.personality, capital, ...summary };
      day = {
        date,
        blocks: drawDay(createRandom(seed, `day ${bot.id} ${date}`), this.#catalog(), this.#destinations, planned),
      };
      const yesterday = dateOf(clock - DAY_MS);
      bot.days = [...bot.days.filter((stored) => stored.date >= yesterday), day];
    }
    return day;
  }

  /** A day is planned at one level, and lived through several. */
  #betterPlace({ intent, place }: Block, summary: CharacterSummary): string | null {
    const destinations = this.#destinations.for(intent, summary);
    if (destinations.some(({ map }) => map.id === place)) return null;
    const random = createRandom(this.#bulletin.seed, `detour ${summary.id} ${this.endOfHour()}`);
    return pickWeighted(random, destinations, ({ appeal }) => appeal)?.map.id ?? null;
  }
}
