import { type Content, entryOf } from '../../content/content.ts';
import { Agenda } from '../../kernel/agenda.ts';
import { createRandom, pickWeighted } from '../../kernel/random.ts';
import { DAY_MS, dateOf, HOUR_MS, hourOf, NEVER, TICK_MS } from '../../kernel/time.ts';
import type { CharacterSummary } from '../../protocol/bodies.ts';
import type { Announcement } from '../../protocol/events.ts';
import type { Ticket } from '../../protocol/messages.ts';
import type { Assignment, Orders } from '../orders.ts';
import type { Personality } from '../personality.ts';
import { type Block, type DayPlan, drawDay } from './day-plan.ts';
import { Destinations } from './destinations.ts';
import type { BotRecord, PlannerState } from './state.ts';

/** Every plan changes on the hour. So many bots look at theirs in each tick after it. */
const REVIEWS_PER_TICK = 100;
const LONGEST_STAGGER = 200;

/** What the planner may know of the realm. */
export interface Bulletin {
  readonly seed: number;
  readonly tick: number;
  readonly clock: number;
  lookUp(id: number): { readonly summary: Readonly<CharacterSummary>; readonly zone: string | null } | undefined;
}

export interface PlannerOutbox {
  messages: Assignment[];
  announcements: Announcement[];
}

/** The half of every bot that stays beside the realm: it keeps the day plans, and tells pilots what is in force. */
export class Planner {
  readonly state: PlannerState;
  outbox: PlannerOutbox = { messages: [], announcements: [] };
  readonly #content: Content;
  readonly #bulletin: Bulletin;
  readonly #destinations: Destinations;
  readonly #byId = new Map<number, BotRecord>();
  readonly #agenda = new Agenda();

  constructor(content: Content, bulletin: Bulletin, state: PlannerState) {
    this.state = state;
    this.#content = content;
    this.#bulletin = bulletin;
    this.#destinations = new Destinations(content);
    for (const bot of state.bots) {
      this.#byId.set(bot.id, bot);
      if (bot.reviewAt !== NEVER) this.#agenda.add(bot.reviewAt, bot.id);
    }
  }

  get(id: number): BotRecord | undefined {
    return this.#byId.get(id);
  }

  /** Makes a bot of a character. It has no orders until its first review. */
  adopt(id: number, personality: Personality): BotRecord {
    const bot = { id, personality, days: [], manual: null, orders: null, reviewAt: NEVER };
    this.state.bots.push(bot);
    this.#byId.set(id, bot);
    return bot;
  }

  /** The stored plan for the realm's date, or else the newest. */
  storedDay(bot: BotRecord): DayPlan | undefined {
    const today = dateOf(this.#bulletin.clock);
    return bot.days.find(({ date }) => date === today) ?? bot.days.at(-1);
  }

  reviewDue(): void {
    const { tick } = this.#bulletin;
    for (const id of this.#agenda.take(tick)) {
      const bot = this.#byId.get(id);
      if (bot?.reviewAt === tick) this.review(bot, null);
    }
  }

  /** For when the clock has jumped. */
  reviewAllSoon(): void {
    for (const bot of this.state.bots) this.#schedule(bot, this.#bulletin.tick + 1 + staggerOf(bot));
  }

  /** Works out the orders in force, and sends them to the bot's pilot if it is online, which it returns. */
  review(bot: BotRecord, ticket: Ticket): boolean {
    const member = this.#bulletin.lookUp(bot.id);
    if (!member) return false;
    const before = bot.orders;
    const orders = this.ordersFor(bot, member.summary);
    bot.orders = orders;
    this.#schedule(bot, Math.min(this.#endOfHour() + staggerOf(bot), bot.manual?.until ?? Number.POSITIVE_INFINITY));
    if (member.zone === null) return false;
    if (before?.intent !== orders.intent || before.place !== orders.place) {
      const { intent, place, reason } = orders;
      const event = { type: 'INTENT', actor: member.summary.name, intent, place, reason } as const;
      this.outbox.announcements.push({ event, audience: { kind: 'nobody' } });
    }
    const { seed } = this.#bulletin;
    const personality = { ...bot.personality };
    this.outbox.messages.push({ type: 'assign', who: bot.id, orders: { ...orders }, personality, seed, ticket });
    return true;
  }

  /** A manual intent until its deadline, and otherwise this hour of its day. */
  ordersFor(bot: BotRecord, summary: CharacterSummary): Orders {
    const { tick, clock } = this.#bulletin;
    const block = this.#today(bot, summary).blocks[hourOf(clock)];
    if (bot.manual && tick >= bot.manual.until) bot.manual = null;
    if (bot.manual) return { ...bot.manual, source: 'manual', reason: 'the operator asked for it' };
    const { intent, place, hour } = block ?? { intent: 'rest', place: summary.map, hour: hourOf(clock) };
    const better = this.#betterPlace({ intent, place, hour }, summary);
    const planned = `its plan for ${String(hour).padStart(2, '0')}:00`;
    const reason = better ? `${planned}, but ${place} no longer suits it` : planned;
    return { intent, place: better ?? place, source: 'plan', reason, until: this.#endOfHour() };
  }

  #today(bot: BotRecord, summary: CharacterSummary): DayPlan {
    const { seed, clock } = this.#bulletin;
    const date = dateOf(clock);
    let day = bot.days.find((stored) => stored.date === date);
    if (!day) {
      const { capital } = entryOf(this.#content.factions, summary.faction);
      const planned = { ...summary, personality: bot.personality, capital };
      day = {
        date,
        blocks: drawDay(createRandom(seed, `day ${bot.id} ${date}`), this.state.catalog, this.#destinations, planned),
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
    const random = createRandom(this.#bulletin.seed, `detour ${summary.id} ${this.#endOfHour()}`);
    return pickWeighted(random, destinations, ({ appeal }) => appeal)?.map.id ?? null;
  }

  #endOfHour(): number {
    const { tick, clock } = this.#bulletin;
    return tick + Math.ceil((HOUR_MS - (clock % HOUR_MS)) / TICK_MS);
  }

  #schedule(bot: BotRecord, tick: number): void {
    if (bot.reviewAt === tick) return;
    bot.reviewAt = tick;
    this.#agenda.add(tick, bot.id);
  }
}

function staggerOf({ id }: BotRecord): number {
  return Math.floor(id / REVIEWS_PER_TICK) % LONGEST_STAGGER;
}
