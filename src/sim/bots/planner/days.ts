import { entryOf } from '../../../content/content.ts';
import type { Intent } from '../../../content/schema/bots.ts';
import { isOuting } from '../../../content/schema/bots.ts';
import { ask, askAll, notify } from '../../../kernel/hooks.ts';
import { createRandom, pickWeighted } from '../../../kernel/random.ts';
import { DAY_MS, dateOf, HOUR_MS, hourOf, TICK_MS, ticks } from '../../../kernel/time.ts';
import type { CharacterSummary } from '../../../protocol/bodies.ts';
import type { Goal, Orders } from '../orders.ts';
import type { ArrangedBlock, Block } from './day-plan.ts';
import { type DayPlan, drawDay, optionsOfPlugins, type Planned } from './day-plan.ts';
import { Destinations } from './destinations.ts';
import type { Planner } from './planner.ts';
import type { BotRecord } from './state.ts';

const HOUR = ticks(3600);

/** Keeps bots' days, and says what each would be doing on its own. */
export class Days {
  readonly destinations: Destinations;
  readonly #planner: Planner;

  constructor(planner: Planner) {
    this.destinations = new Destinations(planner.content, planner.hooks);
    this.#planner = planner;
  }

  /** The stored plan for the realm's date, or else the newest. */
  stored(bot: BotRecord): DayPlan | undefined {
    const today = dateOf(this.#planner.realm.clock);
    return bot.days.find(({ date }) => date === today) ?? bot.days.at(-1);
  }

  /** What it now means to do in this hour of today. */
  blockAt(bot: BotRecord, hour: number): ArrangedBlock | undefined {
    return ask(this.#planner.hooks.replaceBlock, this.#planner, bot, hour) ?? this.stored(bot)?.blocks[hour];
  }

  /** Its stored day, with what it has arranged since. */
  arranged(bot: BotRecord): Block[] {
    return (this.stored(bot)?.blocks ?? []).map((stored) => {
      const { hour, intent, place } = this.blockAt(bot, stored.hour) ?? stored;
      return { hour, intent, place };
    });
  }

  endOfHour(): number {
    const { tick, clock } = this.#planner.realm;
    return tick + Math.ceil((HOUR_MS - (clock % HOUR_MS)) / TICK_MS);
  }

  /** A manual intent until its deadline, and otherwise this hour of its day, which is drawn if the date is new. */
  ownOrders(bot: BotRecord, summary: CharacterSummary): Orders {
    const { tick, clock } = this.#planner.realm;
    const hour = hourOf(clock);
    this.#drawToday(bot, summary);
    while (bot.manual && tick >= bot.manual.until) {
      const { next, until } = bot.manual;
      bot.manual = next && { intent: next.intent, place: next.place, until: until + HOUR, next: null };
    }
    if (bot.manual) {
      const { until, next } = bot.manual;
      return this.#planner.plainOrders(bot.manual, 'manual', 'the operator asked for it', until, next);
    }
    const until = this.endOfHour();
    const block = this.blockAt(bot, hour) ?? { hour, intent: 'rest', place: summary.map };
    const prepared = block.intent === 'groupformation' ? this.blockAt(bot, hour + 1) : undefined;
    // Those whom it goes with are not left in the lurch.
    const override =
      !isOuting(block.intent) && ask(this.#planner.hooks.overrideBlock, this.#planner, bot, summary, block);
    if (override) return override;
    const goal = prepared ? block : this.#stillSuitable(block, summary, until);
    const planned = `its plan for ${String(hour).padStart(2, '0')}:00`;
    const reason =
      block.reason ?? (goal.place === block.place ? planned : `${planned}, but ${block.place} no longer suits it`);
    return this.#planner.plainOrders(
      goal,
      'plan',
      reason,
      until,
      prepared ? this.#stillSuitable(prepared, summary, until + HOUR) : null,
    );
  }

  /** Where it would go for this intent, in the block that ends at `until`. */
  choosePlace(intent: Intent, summary: CharacterSummary, until: number): string | undefined {
    const random = createRandom(this.#planner.realm.seed, `detour ${summary.id} ${until}`);
    return pickWeighted(random, this.destinations.for(intent, summary), ({ appeal }) => appeal)?.map.id;
  }

  #drawToday(bot: BotRecord, summary: CharacterSummary): void {
    const planner = this.#planner;
    const { clock } = planner.realm;
    const date = dateOf(clock);
    if (bot.days.some((day) => day.date === date)) return;
    const booked = askAll(planner.hooks.bookedHours, planner, bot).flat();
    const random = createRandom(planner.realm.seed, `day ${bot.id} ${date}`);
    const options = [...planner.state.catalog, ...optionsOfPlugins(planner.content)];
    const blocks = drawDay(random, options, this.destinations, this.profileOf(bot, summary), booked);
    notify(planner.hooks.dayDrawn, planner, blocks, summary, random);
    const yesterday = dateOf(clock - DAY_MS);
    bot.days = [...bot.days.filter((day) => day.date >= yesterday), { date, blocks }];
  }

  profileOf({ personality }: BotRecord, { faction, level, profession }: CharacterSummary): Planned {
    return {
      faction,
      level,
      profession,
      personality,
      capital: entryOf(this.#planner.content.factions, faction).capital,
    };
  }

  /** A day is planned at one level, and lived through several. */
  #stillSuitable({ intent, place, reason }: ArrangedBlock, summary: CharacterSummary, until: number): Goal {
    const suits = reason !== undefined || this.destinations.for(intent, summary).some(({ map }) => map.id === place);
    return { intent, place: suits ? place : (this.choosePlace(intent, summary, until) ?? place) };
  }
}
