import { type Content, entryOf } from '../../../content/content.ts';
import type { Intent } from '../../../content/schema/bots.ts';
import type { Schedule } from '../../../content/schema/siege.ts';
import type { Settings } from '../../../content/settings.ts';
import { createRandom, pickWeighted } from '../../../kernel/random.ts';
import { DAY_MS, dateOf, HOUR_MS, hourOf, TICK_MS, ticks } from '../../../kernel/time.ts';
import type { CharacterSummary } from '../../../protocol/bodies.ts';
import { isBattleHour, scheduleOf } from '../../../features/siege/rules/calendar.ts';
import { type Goal, isOuting, type Orders, plainOrders } from '../orders.ts';
import { spotsFor } from '../places.ts';
import { bookOutings, type Candidate } from '../../../features/groups/planner/bookings.ts';
import type { Bulletin } from './bulletin.ts';
import { addPreparations, type Block, type DayPlan, drawDay, type Planned } from './day-plan.ts';
import { capitalsFor, Destinations } from './destinations.ts';
import { holdsCastle, isInTheFight, isMusterTime } from '../../../features/siege/planner/call-up.ts';
import type { BotRecord, PlannerState } from './state.ts';

/** No outing is booked with less time than this to prepare it. */
const SHORTEST_PREPARATION_MS = 600_000;
const HOUR = ticks(3600);

/** Keeps bots' days, and says what each would be doing on its own. */
export class Days {
  readonly destinations: Destinations;
  readonly #content: Content;
  readonly #settings: Settings['bots'];
  readonly #bulletin: Bulletin;
  readonly #state: PlannerState;
  readonly #schedule: Schedule | null;

  constructor(content: Content, settings: Settings, bulletin: Bulletin, state: PlannerState) {
    this.destinations = new Destinations(content);
    this.#content = content;
    this.#settings = settings.bots;
    this.#bulletin = bulletin;
    this.#state = state;
    this.#schedule = content.siege && scheduleOf(content.siege, settings);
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
    const { blocks } = this.#today(bot, summary);
    while (bot.manual && tick >= bot.manual.until) {
      const { next, until } = bot.manual;
      bot.manual = next && { intent: next.intent, place: next.place, until: until + HOUR, next: null };
    }
    if (bot.manual) {
      const { until, next } = bot.manual;
      return plainOrders(bot.manual, 'manual', 'the operator asked for it', until, next);
    }
    const until = this.endOfHour();
    const block = blocks[hour] ?? { intent: 'rest', place: summary.map };
    const prepared = block.intent === 'groupformation' ? blocks[hour + 1] : undefined;
    // A company that it is booked with is not left in the lurch.
    const forTheSiege = isOuting((prepared ?? block).intent) ? null : this.#siegeOrders(bot, summary, block, until);
    if (forTheSiege) return forTheSiege;
    const goal = prepared ? block : this.#stillSuitable(block, summary, until);
    const planned = `its plan for ${String(hour).padStart(2, '0')}:00`;
    const reason = goal.place === block.place ? planned : `${planned}, but ${block.place} no longer suits it`;
    return plainOrders(
      goal,
      'plan',
      reason,
      until,
      prepared ? this.#stillSuitable(prepared, summary, until + HOUR) : null,
    );
  }

  /** Whether its plan has it prepare an outing in the next hour. */
  isBookedSoon(bot: BotRecord): boolean {
    const hour = hourOf(this.#bulletin.clock);
    const blocks = this.stored(bot)?.blocks;
    return (
      blocks?.[hour + 1]?.intent === 'groupformation' && ['instance', 'raid'].includes(blocks[hour + 2]?.intent ?? '')
    );
  }

  /** Where it would go for this intent, in the block that ends at `until`. */
  choosePlace(intent: Intent, summary: CharacterSummary, until: number): string | undefined {
    const random = createRandom(this.#bulletin.seed, `detour ${summary.id} ${until}`);
    return pickWeighted(random, this.destinations.for(intent, summary), ({ appeal }) => appeal)?.map.id;
  }

  /** Plans today's outings among those of these bots that have neither a day nor bookings yet. */
  book(bots: readonly BotRecord[]): void {
    const { seed, clock, tick } = this.#bulletin;
    const content = this.#content;
    const date = dateOf(clock);
    if (this.#state.bookings.date !== date) this.#state.bookings = { date, byBot: {} };
    const { byBot } = this.#state.bookings;
    const candidates = bots
      .filter(({ id, days }) => !byBot[id] && !days.some((day) => day.date === date))
      .flatMap((bot): Candidate[] => {
        const summary = this.#bulletin.member(bot.id)?.summary;
        return summary
          ? [
              {
                id: bot.id,
                role: entryOf(content.classes, summary.class).role,
                booked: this.#battleHours(bot),
                ...this.#planned(bot, summary),
              },
            ]
          : [];
      });
    const firstHour = Math.floor(((clock % DAY_MS) + SHORTEST_PREPARATION_MS) / HOUR_MS) + 1;
    for (const faction of content.factions.keys()) {
      const context = {
        content,
        random: createRandom(seed, `bookings ${faction} ${tick}`),
        destinations: this.destinations,
      };
      bookOutings(
        context,
        this.#state.catalog,
        candidates.filter((bot) => bot.faction === faction),
        firstHour,
      );
    }
    for (const { id, booked } of candidates) byBot[id] = booked;
  }

  #today(bot: BotRecord, summary: CharacterSummary): DayPlan {
    const { seed, clock } = this.#bulletin;
    const date = dateOf(clock);
    const stored = bot.days.find((day) => day.date === date);
    if (stored) return stored;
    if (this.#state.bookings.date !== date || !this.#state.bookings.byBot[bot.id]) {
      this.book(this.#state.bots.filter((other) => other === bot || this.#bulletin.member(other.id)?.zone));
    }
    const { byBot } = this.#state.bookings;
    const random = createRandom(seed, `day ${bot.id} ${date}`);
    const blocks = drawDay(
      random,
      this.#state.catalog,
      this.destinations,
      this.#planned(bot, summary),
      byBot[bot.id] ?? [],
    );
    addPreparations(
      random,
      blocks,
      capitalsFor(this.#content, summary.faction),
      this.#settings.groups.preparationChance,
    );
    delete byBot[bot.id];
    const yesterday = dateOf(clock - DAY_MS);
    bot.days = [...bot.days.filter((day) => day.date >= yesterday), { date, blocks }];
    return { date, blocks };
  }

  /** A guild's members keep these free. */
  #battleHours({ id }: BotRecord): Block[] {
    const { clock } = this.#bulletin;
    const [place, schedule] = [this.#content.siege?.map, this.#schedule];
    if (!place || !schedule || !this.#bulletin.member(id)?.guild) return [];
    const hours = Array.from({ length: 24 }, (_, hour) => ({ hour, intent: 'siege' as const, place }));
    return hours.filter(({ hour }) => isBattleHour(schedule, clock - (clock % DAY_MS) + hour * HOUR_MS));
  }

  /** Its guild's call, or else what it makes of an hour that was kept for a battle. */
  #siegeOrders(bot: BotRecord, summary: CharacterSummary, block: Goal, until: number): Orders | null {
    const bulletin = this.#bulletin;
    const { siege } = this.#content;
    const guild = bulletin.guild(bulletin.member(bot.id)?.guild ?? 0);
    const summoned = guild && isMusterTime(bulletin, this.#settings) && isInTheFight(bulletin, guild);
    if (siege && guild && (summoned || bulletin.tick < bot.keepsCastleUntil)) {
      const reason = `${guild.name} ${summoned ? 'fights for the castle' : 'has a castle to keep up'}`;
      return plainOrders({ intent: 'siege', place: siege.map }, 'plan', reason, until, null);
    }
    if (block.intent !== 'siege') return null;
    const ground =
      guild && holdsCastle(bulletin, guild) ? this.#content.maps.get(siege?.huntingGround ?? '') : undefined;
    const place =
      ground && spotsFor(ground, 'adventure', summary.level).length > 0
        ? ground.id
        : this.choosePlace('adventure', summary, until);
    return plainOrders(
      { intent: 'adventure', place: place ?? summary.map },
      'plan',
      'it has no battle to fight this hour',
      until,
      null,
    );
  }

  #planned({ personality }: BotRecord, { faction, level, profession }: CharacterSummary): Planned {
    return { faction, level, profession, personality, capital: entryOf(this.#content.factions, faction).capital };
  }

  /** A day is planned at one level, and lived through several. */
  #stillSuitable({ intent, place }: Goal, summary: CharacterSummary, until: number): Goal {
    const suits = this.destinations.for(intent, summary).some(({ map }) => map.id === place);
    return { intent, place: suits ? place : (this.choosePlace(intent, summary, until) ?? place) };
  }
}
